package dev.rehear.training.papers.goals;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** Calls in which a city has two roles, and only the prompt tells what a bare city or "okay" is. */
final class Trips {
  private static final List<String> CITIES = List.of("leeds", "york", "paris", "oslo");
  static final Domain DOMAIN =
      new Domain(
          Locale.UK,
          Map.of("city", new Domain.Listed(CITIES, Map.of(), false)),
          Map.of("from", "city", "to", "city"));

  private Trips() {}

  static List<Turn> calls(long seed) {
    Random random = new Random(seed);
    List<Turn> turns = new ArrayList<>();
    for (int call = 0; call < 50; call++) {
      int first = random.nextInt(4);
      Concept from = new Concept("from", CITIES.get(first));
      Concept to = new Concept("to", CITIES.get((first + 1 + random.nextInt(3)) % 4));
      String both = "go from " + from.value() + " to " + to.value();
      turns.add(turn("welcome", Frame.of("book", from, to), both));
      turns.add(turn("welcome", Frame.of("cancel", to), "cancel the trip to " + to.value()));
      turns.add(turn("ask_from", Frame.of("book", from), from.value()));
      turns.add(turn("ask_to", Frame.of("book", to), to.value()));
      turns.add(turn("check", Frame.of("yes"), "okay"));
      turns.add(turn("finish", Frame.of("bye"), "okay"));
    }
    return turns;
  }

  static Turn turn(String prompt, Frame meaning, String... texts) {
    return Turn.builder()
        .prompt(Frame.of(prompt))
        .nbest(Arrays.stream(texts).map(Hypothesis::new).toList())
        .reference(meaning)
        .build();
  }
}
