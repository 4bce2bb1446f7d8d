package dev.rehear.training;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The edit distance in words from a transcript to a hypothesis.
 *
 * @param errors the fewest substitutions, insertions and deletions
 * @param words the length of the transcript
 */
record WordErrors(int errors, int words) {
  private static final WordErrors UNKNOWN = new WordErrors(0, 0);

  static WordErrors of(@Nullable String transcript, String hypothesis) {
    if (transcript == null) {
      return UNKNOWN;
    }
    Words both = Tokenizer.CURRENT.read(transcript, hypothesis);
    return both.hypotheses() < 2 ? UNKNOWN : of(both, 1); // fewer, if past the limits
  }

  /** Of one hypothesis in a list whose first is the transcript. */
  static WordErrors of(Words list, int hypothesis) {
    int said = list.limit(0);
    int[] row = new int[said + 1];
    Arrays.setAll(row, i -> i);
    for (int heard = list.first(hypothesis); heard < list.limit(hypothesis); heard++) {
      int diagonal = row[0]++;
      for (int i = 1; i <= said; i++) {
        int substituted = diagonal + (list.hash(i - 1) == list.hash(heard) ? 0 : 1);
        diagonal = row[i];
        row[i] = Math.min(substituted, Math.min(row[i], row[i - 1]) + 1);
      }
    }
    return new WordErrors(row[said], said);
  }
}
