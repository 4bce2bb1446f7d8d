package dev.rehear;

import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Limits;
import dev.rehear.features.text.Utf8;
import dev.rehear.features.turn.Input;
import java.util.List;
import java.util.Objects;

/**
 * A recognizer's output for one turn, best first. NaN means unknown.
 *
 * <pre>{@code
 * nbest.clear().add("yes cheap thai food", -0.12).add("yes chip thai food", -2.3);
 * }</pre>
 *
 * <p>It belongs to no model, copies what it is given, and is meant to be reused: it allocates only
 * to grow. Past the stated limits it takes no more, and the turn is rejected with {@link
 * Reason#LIMIT}. Not thread-safe.
 */
public final class NBest {
  private final Input input = new Input();
  private final Chars spare = new Chars();

  /** Makes an empty list. */
  public NBest() {}

  /** Empties the list for the next turn. The recognizer's name stays. */
  public NBest clear() {
    input.clear();
    return this;
  }

  /** Empties the list and fills it with a logged turn's recognizer output. */
  public NBest set(Turn turn) {
    Buffers.fill(input, turn);
    return this;
  }

  /** Names the source, so that its scores are trusted only if the model has learned their scale. */
  public NBest recognizer(CharSequence name) {
    input.recognizer().set(name);
    return this;
  }

  /** Adds a hypothesis without a score. */
  public NBest add(CharSequence text) {
    return add(text, Double.NaN);
  }

  /** Adds a hypothesis with a score: a natural log, higher is better, with any offset. */
  public NBest add(CharSequence text, double score) {
    return add(text, score, Double.NaN);
  }

  /** Adds a hypothesis with a score and the recognizer's own confidence, from 0 to 1. */
  public NBest add(CharSequence text, double score, double confidence) {
    input.list().add(text, score, confidence);
    return this;
  }

  /** Adds a hypothesis from UTF-8 bytes. */
  public NBest addUtf8(byte[] bytes, int offset, int length, double score) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    int end = offset + Math.min(length, 4 * Limits.CHARACTERS);
    return add(Utf8.decode(bytes, offset, end, spare.clear()), score);
  }

  /**
   * Adds a hypothesis from the recognizer's own word ids.
   *
   * @param symbols the word for each id; an id outside it is no word
   */
  public NBest addIds(List<String> symbols, int[] ids, int offset, int length, double score) {
    Objects.checkFromIndexSize(offset, length, ids.length);
    spare.clear();
    for (int i = offset; i < offset + length && spare.length() <= Limits.CHARACTERS; i++) {
      if (ids[i] >= 0 && ids[i] < symbols.size()) {
        spare.append(spare.isEmpty() ? "" : " ").append(symbols.get(ids[i]));
      }
    }
    return add(spare, score);
  }

  /**
   * Adds a word to the last hypothesis, whose words are then these and not its text's.
   *
   * @param start in seconds, as is {@code end}
   * @param confidence the recognizer's own, from 0 to 1
   * @param acoustic the word's log-likelihood in nats under the recognizer
   * @param loop the same under a free phone loop; NaN takes it from {@link #addPhone}
   */
  public NBest addWord(
      CharSequence word,
      double start,
      double end,
      double confidence,
      double acoustic,
      double loop) {
    input.list().addWord(word, start, end, confidence, acoustic, loop);
    return this;
  }

  /** Adds a phone of a phone-loop decoding, with its times and its log-likelihood in nats. */
  public NBest addPhone(double start, double end, double acoustic) {
    input.phones().add(start, end, acoustic);
    return this;
  }

  /** Starts the next slot of the confusion network. */
  public NBest addSlot(double start, double end) {
    input.network().addSlot(start, end);
    return this;
  }

  /** Adds a word, or {@code ""} for none, to the last slot of the confusion network. */
  public NBest addArc(CharSequence word, double logPosterior) {
    input.network().addArc(word, logPosterior);
    return this;
  }

  /** The number of hypotheses. */
  public int size() {
    return input.list().size();
  }

  Input input() {
    return input;
  }
}
