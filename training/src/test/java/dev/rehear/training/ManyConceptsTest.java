package dev.rehear.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.training.vectors.WordTable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Concepts that share their phrasing, and differ in one word each. */
class ManyConceptsTest {
  private static final List<String> PHRASINGS =
      List.of(
          "i want the %s",
          "give me %s please",
          "what about %s",
          "can you turn on the %s",
          "i would like %s now",
          "is there any %s",
          "do you have the %s today",
          "i need some %s",
          "add %s to it",
          "show %s");

  private static final List<String> WORDS =
      WordTable.english().texts().stream()
          .skip(3000)
          .filter(word -> word.matches("[a-z]{6,}"))
          .limit(100)
          .toList();

  @Test
  void aConceptIsFoundByItsOwnWordAndNotByItsExamplesPhrasing() {
    Random random = new Random(1);
    List<Turn> examples =
        IntStream.range(0, 10 * WORDS.size())
            .mapToObj(i -> said(WORDS.get(i / 10), PHRASINGS.get(random.nextInt(PHRASINGS.size()))))
            .map(turn -> turn.toBuilder().nbest(List.of()).build())
            .toList();
    List<Turn> everyWay =
        WORDS.stream().flatMap(word -> PHRASINGS.stream().map(way -> said(word, way))).toList();

    Model model =
        new Trainer(new Domain(Locale.US, Map.of(), Map.of()), Settings.defaults()).train(examples);

    assertThat(Evaluation.of(model, everyWay).get(Measure.ACCURACY)).isGreaterThan(97);
  }

  private static Turn said(String word, String phrasing) {
    String text = phrasing.formatted(word);
    return Turn.builder()
        .transcript(text)
        .nbest(List.of(new Hypothesis(text)))
        .reference(Frame.of("ask", new Concept(word, "")))
        .build();
  }
}
