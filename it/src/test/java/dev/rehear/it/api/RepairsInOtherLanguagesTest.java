package dev.rehear.it.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Interpretation;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Turn;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Corrections and negations that no example shows, in models of a handful of orders. */
class RepairsInOtherLanguagesTest {
  private static final Map<Menu, Model> MODELS = new EnumMap<>(Menu.class);

  enum Menu {
    ES("pollo|atún", "quiero %s|ponme %s por favor|una de %s", "cuánto cuesta|qué precio tiene"),
    PT("frango|atum", "quero %s|um de %s por favor|vou pedir %s", "quanto custa|qual é o preço"),
    ZH("鸡肉|虾仁", "我要%s|来一份%s|给我%s吧", "多少钱|什么价格"),
    JA("チキン|エビ", "%sをください|%sお願いします|%sにします", "いくらですか|値段は");

    private final String dishes;
    private final String orders;
    private final String questions;

    Menu(String dishes, String orders, String questions) {
      this.dishes = dishes;
      this.orders = orders;
      this.questions = questions;
    }

    Model train() {
      List<Turn> examples = new ArrayList<>();
      for (String order : split(orders)) {
        split(dishes).forEach(dish -> examples.add(typed(order.formatted(dish), order(dish))));
      }
      split(questions).forEach(question -> examples.add(typed(question, Frame.of("price"))));
      Domain domain =
          new Domain(
              Locale.forLanguageTag(name()),
              Map.of("dish", new Domain.Listed(split(dishes), Map.of(), false)),
              Map.of("dish", "dish"));
      return new Trainer(domain, Settings.defaults()).train(examples);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ES | quiero pollo no perdón atún | atún
          ES | quiero pollo, no, atún | atún
          ES | quiero pollo bueno no atún | atún
          ES | quiero atún no pollo | atún
          PT | quero frango não desculpa atum | atum
          ZH | 我要鸡肉啊不是虾仁 | 虾仁
          JA | チキン、いや、エビをください | エビ
          """)
  void theDishThatStandsIsAccepted(Menu menu, String text, String dish) {
    Interpretation result = hear(menu, text);

    assertThat(result.toFrame()).isEqualTo(order(dish));
    assertThat(result.action()).isEqualTo(Action.ACCEPT);
  }

  @ParameterizedTest
  @CsvSource({
    "ES, no quiero pollo",
    "ES, eh no quiero pollo",
    "ZH, 啊不是鸡肉",
    "PT, tudo menos frango",
    "ZH, 别放鸡肉",
    "JA, チキン以外をください"
  })
  void aDishThatIsRuledOutIsNotAccepted(Menu menu, String text) {
    assertThat(hear(menu, text).action()).isNotEqualTo(Action.ACCEPT);
  }

  private static Interpretation hear(Menu menu, String text) {
    Model model = MODELS.computeIfAbsent(menu, Menu::train);
    return model.newInterpreter().interpret(new Dialogue(), new NBest().add(text));
  }

  private static Frame order(String dish) {
    return Frame.of("order", new Concept("dish", dish));
  }

  private static Turn typed(String text, Frame meaning) {
    return Turn.builder().transcript(text).reference(meaning).build();
  }

  private static List<String> split(String items) {
    return List.of(items.split("\\|", -1));
  }
}
