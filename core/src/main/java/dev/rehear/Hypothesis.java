package dev.rehear;

import java.util.List;
import java.util.stream.Collectors;

/**
 * One entry of a recognizer's list. NaN means unknown.
 *
 * @param text the words; if empty, those of {@code words}
 * @param score a natural log, higher is better, with any offset
 * @param confidence the recognizer's own, from 0 to 1
 * @param words the words one by one, if the recognizer gave them
 */
public record Hypothesis(String text, double score, double confidence, List<Word> words) {
  /**
   * The text for speech that a recognizer matched to no words. Its turn is rejected as {@link
   * Reason#NO_MATCH}, where an empty list would be {@link Reason#NO_INPUT}.
   */
  public static final String UNKNOWN_SPEECH = "<unk>";

  /** Copies the words, and makes the text from them if there is none. */
  public Hypothesis {
    words = List.copyOf(words);
    if (text.isEmpty()) {
      text = words.stream().map(Word::word).collect(Collectors.joining(" "));
    }
  }

  /** A hypothesis of which only the text is known. */
  public Hypothesis(String text) {
    this(text, Double.NaN);
  }

  /** A hypothesis with a score. */
  public Hypothesis(String text, double score) {
    this(text, score, Double.NaN, List.of());
  }

  /**
   * One word of a hypothesis. NaN means unknown.
   *
   * @param word the word as the recognizer wrote it
   * @param start in seconds
   * @param end in seconds
   * @param confidence the recognizer's own, from 0 to 1
   * @param acoustic its log-likelihood in nats under the recognizer
   * @param loop the log-likelihood in nats of the same stretch under a free phone loop
   */
  public record Word(
      String word, double start, double end, double confidence, double acoustic, double loop) {}
}
