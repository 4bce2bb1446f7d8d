package dev.rehear.bench.peers;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.features.text.Scripts;
import dev.rehear.features.text.Tokenizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;

/**
 * The first step of any text classifier: split each hypothesis, concatenate its 1- to 3-grams with
 * sentence marks, and look each up in a hash map.
 */
public final class OrdinaryLookUp {
  private final Map<String, Integer> ids = new HashMap<>();
  private final ToIntFunction<String> known = this::find;

  /** Numbers the n-grams of the turns' hypotheses, or of typed examples' sentences. */
  public OrdinaryLookUp(List<Turn> training) {
    for (Turn turn : training) {
      List<String> texts =
          turn.isTyped()
              ? List.of(Objects.requireNonNull(turn.transcript()))
              : turn.nbest().stream().map(Hypothesis::text).toList();
      for (String text : texts) {
        sum(spaced(text), gram -> ids.computeIfAbsent(gram, unused -> ids.size()));
      }
    }
  }

  /** The text as it is, or with spaces between its characters if its script has none. */
  public static String spaced(String text) {
    return text.codePoints().anyMatch(Scripts::isUnspaced)
        ? String.join(" ", Tokenizer.CURRENT.split(text))
        : text;
  }

  /** How many of the hypotheses' n-grams are known. */
  public int count(String[] hypotheses) {
    int count = 0;
    for (String text : hypotheses) {
      count += sum(text, known);
    }
    return count;
  }

  private int find(String gram) {
    return ids.get(gram) == null ? 0 : 1;
  }

  private static int sum(String text, ToIntFunction<String> action) {
    String[] words = ("<s> " + text + " </s>").split(" ", -1);
    int sum = 0;
    for (int i = 0; i < words.length; i++) {
      sum += action.applyAsInt(words[i]);
      if (i >= 1) {
        sum += action.applyAsInt(words[i - 1] + " " + words[i]);
      }
      if (i >= 2) {
        sum += action.applyAsInt(words[i - 2] + " " + words[i - 1] + " " + words[i]);
      }
    }
    return sum;
  }
}
