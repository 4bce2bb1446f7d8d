package dev.rehear.it.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Explanation;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A first and a last name, from two spelled lists, in one answer. */
class SpelledNamesTest {
  private static final List<String> FIRST = List.of("Alison", "Colin", "Jane", "Jayne", "Roger");
  private static final List<String> LAST = List.of("Ali", "Brooks", "Collins", "Jones", "Wright");
  private static final Model MODEL = train();

  @Test
  void bothNamesAreFoundInOneMisheardSpelling() {
    assertThat(MODEL.newReplay().interpret(heard("r o g e a c o l i n s")).toFrame())
        .isEqualTo(name("Roger", "Collins"));
  }

  @Test
  void theLettersOfOneNameGiveNoOther() {
    assertThat(considered("a l i s o n")).contains("Alison").doesNotContain("Ali");
  }

  @Test
  void aNameSaidOutrightHasThoseThatSoundTheSameAsRivals() {
    assertThat(considered("Jane Collins")).contains("Jane", "Jayne", "Collins");
  }

  private static List<String> considered(String text) {
    return MODEL.newReplay().explain(heard(text)).concepts().stream()
        .filter(considered -> !considered.words().isEmpty())
        .map(Explanation.Considered::concept)
        .map(Concept::value)
        .toList();
  }

  private static Model train() {
    List<Turn> turns = new ArrayList<>();
    for (String first : FIRST) {
      for (String last : LAST) {
        String spelling = (first + last).replace("", " ").strip();
        for (String text : List.of(first + " " + last, spelling, spelling.replace('o', 'u'))) {
          turns.add(heard(text).toBuilder().reference(name(first, last)).build());
        }
      }
    }
    Domain domain =
        new Domain(
            Locale.UK,
            Map.of(
                "first", new Domain.Listed(FIRST, Map.of(), true),
                "last", new Domain.Listed(LAST, Map.of(), true)),
            Map.of("first", "first", "last", "last"));
    return new Trainer(domain, Settings.defaults()).train(turns);
  }

  private static Turn heard(String text) {
    return Turn.builder().prompt(Frame.of("ask_name")).nbest(List.of(new Hypothesis(text))).build();
  }

  private static Frame name(String first, String last) {
    return Frame.of("inform", new Concept("first", first), new Concept("last", last));
  }
}
