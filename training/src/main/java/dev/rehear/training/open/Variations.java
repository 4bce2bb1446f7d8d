package dev.rehear.training.open;

import dev.rehear.training.open.MarkedSentence.MarkedValue;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Says a sentence again with other sentences' values, or as another recognizer would write it. */
final class Variations {
  /** How often a value is replaced. More parts the values from their sentences' other words. */
  private static final double SWAPPED = 0.5;

  /**
   * How often case and punctuation go. More serves recognizers that write none, at others' cost.
   */
  private static final double PLAIN = 0.3;

  private static final Pattern PUNCTUATION = Pattern.compile("\\p{Po}(?=\\s)|(?<=\\s)\\p{Po}");

  private final SplittableRandom random;
  private final Map<List<Integer>, List<MarkedValue>> valuesByLabels;

  Variations(List<MarkedSentence> sentences, SplittableRandom random) {
    this.random = random;
    valuesByLabels =
        sentences.stream()
            .flatMap(sentence -> sentence.values().stream())
            .collect(Collectors.groupingBy(MarkedValue::labels));
  }

  MarkedSentence of(MarkedSentence sentence) {
    List<String> around = sentence.around();
    List<MarkedValue> values = sentence.values().stream().map(this::perhapsSwapped).toList();
    if (random.nextDouble() < PLAIN) {
      around = around.stream().map(Variations::plain).toList();
      values =
          values.stream().map(v -> new MarkedValue(plain(v.text()), v.labels(), false)).toList();
    }
    return new MarkedSentence(sentence.goal(), sentence.prompt(), around, values);
  }

  private MarkedValue perhapsSwapped(MarkedValue value) {
    List<MarkedValue> others = Objects.requireNonNull(valuesByLabels.get(value.labels()));
    return random.nextDouble() < SWAPPED ? others.get(random.nextInt(others.size())) : value;
  }

  private static String plain(String text) {
    return PUNCTUATION.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
