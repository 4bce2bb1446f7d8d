package dev.rehear.training;

import dev.rehear.Turn;
import dev.rehear.features.text.Tokenizer;
import java.util.List;

/** Splits text into words for evaluation, where all models must be measured by the same split. */
final class Transcripts {
  private Transcripts() {}

  static List<String> words(String text) {
    return Tokenizer.CURRENT.split(text);
  }

  /** The words of a turn's transcript; none if it has no transcript. */
  static List<String> words(Turn turn) {
    return turn.transcript() == null ? List.of() : words(turn.transcript());
  }
}
