package dev.rehear.serve;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.ValueList;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Two small models that take orders for food. */
final class Models {
  static final List<String> FOODS = List.of("thai", "greek", "french", "indian");
  static final Model FIRST = train();
  static final Model SECOND = FIRST.withValues(ValueList.of("food", List.of("danish")));

  private Models() {}

  private static Model train() {
    List<Turn> turns = new ArrayList<>();
    for (int i = 0; i < 120; i++) {
      String food = FOODS.get(i % FOODS.size());
      String text = List.of("%s please", "some %s food", "i want %s").get(i % 3).formatted(food);
      turns.add(heard(text, Frame.of("order", new Concept("food", food))));
      turns.add(heard(i % 2 == 0 ? "yes" : "yes please", Frame.of("yes")));
    }
    Domain domain =
        new Domain(
            Locale.UK,
            Map.of("food", new Domain.Listed(FOODS, Map.of(), false)),
            Map.of("food", "food"));
    return new Trainer(domain, Settings.defaults()).train(turns);
  }

  private static Turn heard(String text, Frame meaning) {
    return Turn.builder()
        .nbest(List.of(new Hypothesis(text)))
        .transcript(text)
        .reference(meaning)
        .build();
  }
}
