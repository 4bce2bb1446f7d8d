package dev.rehear.features.measures;

import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Hypotheses.Detail;
import dev.rehear.features.text.Words;

/**
 * Acoustic confidence (AC): how far the recognizer's log-likelihood lies from a free phone loop's,
 * per frame of 10 ms. Words whose scores or times are unknown are left out; with none left, NaN.
 */
public final class DeltaLoop {
  private static final double FRAMES_PER_SECOND = 100;

  private DeltaLoop() {}

  /** Of a run of words, each weighted by its frames: one word, a concept or a whole hypothesis. */
  public static float of(Hypotheses list, Words words, int from, int to) {
    double difference = 0;
    double frames = 0;
    for (int w = from; w < to; w++) {
      int timed = words.timed(w);
      if (counts(list, words, from, w)) {
        difference += difference(list, timed);
        frames += frames(list, timed);
      }
    }
    return (float) (difference / frames);
  }

  /** The plain mean over a hypothesis's words, which is the first paper's utterance measure. */
  public static float mean(Hypotheses list, Words words, int hypothesis) {
    double sum = 0;
    int count = 0;
    for (int w = words.first(hypothesis); w < words.limit(hypothesis); w++) {
      if (counts(list, words, words.first(hypothesis), w)) {
        sum += difference(list, words.timed(w)) / frames(list, words.timed(w));
        count++;
      }
    }
    return (float) (sum / count);
  }

  /**
   * Of a hypothesis, with no credit for words that beat the loop. Those would hide a stretch that
   * the recognizer had no words for.
   */
  public static float shortfall(Hypotheses list, Words words, int hypothesis) {
    double difference = 0;
    double frames = 0;
    for (int w = words.first(hypothesis); w < words.limit(hypothesis); w++) {
      if (counts(list, words, words.first(hypothesis), w)) {
        difference += Math.min(0, difference(list, words.timed(w)));
        frames += frames(list, words.timed(w));
      }
    }
    return (float) (difference / frames);
  }

  /** A timed word such as "all-in" gives two words, and counts once. */
  private static boolean counts(Hypotheses list, Words words, int from, int word) {
    int timed = words.timed(word);
    return timed >= 0
        && (word == from || words.timed(word - 1) != timed)
        && frames(list, timed) > 0
        && Double.isFinite(frames(list, timed) + difference(list, timed));
  }

  private static double frames(Hypotheses list, int timed) {
    return FRAMES_PER_SECOND * (list.get(timed, Detail.END) - list.get(timed, Detail.START));
  }

  private static double difference(Hypotheses list, int timed) {
    return list.get(timed, Detail.ACOUSTIC) - list.get(timed, Detail.LOOP);
  }
}
