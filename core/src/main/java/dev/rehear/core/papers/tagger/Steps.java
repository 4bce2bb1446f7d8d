package dev.rehear.core.papers.tagger;

import dev.rehear.features.text.Hashes;
import java.util.Arrays;

/**
 * The log probabilities of the steps from a unit to each unit of a token. It remembers the latest,
 * since a list's hypotheses share most of theirs. Reusable and not thread-safe.
 */
final class Steps {
  private static final int SLOT_BITS = 9;

  /** There is room for so many steps, and then all are forgotten. */
  private static final int ROOM = 1 << 12;

  private final NgramModel model;
  private final long[] keys = new long[1 << SLOT_BITS];
  private final Mixture[] mixtures = new Mixture[keys.length];
  private final int[] starts = new int[keys.length];
  private final float[] logs = new float[ROOM];
  private final int[] rows = new int[Units.MOST_TAGS];
  private int size;

  Steps(NgramModel model) {
    this.model = model;
  }

  /** Where the steps to a token's units start, valid until the next call. */
  @SuppressWarnings("ReferenceEquality") // A model has each of its mixtures once.
  int find(int previous, int token, Mixture mixture) {
    long key = Bigrams.key(previous, token);
    int slot = (int) (Hashes.mix(key) >>> (Long.SIZE - SLOT_BITS));
    if (keys[slot] != key || mixtures[slot] != mixture) {
      if (size + Units.MOST_TAGS > ROOM) {
        Arrays.fill(mixtures, null);
        size = 0;
      }
      keys[slot] = key;
      mixtures[slot] = mixture;
      starts[slot] = size;
      weigh(previous, token, mixture);
    }
    return starts[slot];
  }

  float logProbability(int step) {
    return logs[step];
  }

  /** In loops of their own, the look-ups and the logarithms need not wait for each other. */
  private void weigh(int previous, int token, Mixture mixture) {
    int first = model.units().first(token);
    int count = model.units().limit(token) - first;
    for (int i = 0; i < count; i++) {
      rows[i] = model.unitPairs().find(previous, first + i);
    }
    for (int i = 0; i < count; i++) {
      logs[size + i] = model.probability(previous, first + i, rows[i], mixture);
    }
    for (int i = 0; i < count; i++) {
      logs[size + i] = NgramModel.log(logs[size + i]);
    }
    size += count;
  }
}
