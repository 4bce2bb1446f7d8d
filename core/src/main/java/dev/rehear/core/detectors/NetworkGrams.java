package dev.rehear.core.detectors;

import dev.rehear.core.turn.Slots;
import dev.rehear.features.measures.FastMath;

/** Walks a confusion network for its likely tokens and bigrams, which may skip empty slots. */
final class NetworkGrams {
  private static final float FAINT = 0.02f;

  /** Bounds the work for each arc, whatever the network. */
  private static final int MOST_ENDINGS = 16;

  private final Features features;
  private final int boundary;

  // The tokens that the slots so far may end in, and those for the slot being read.
  private int[] endings = new int[MOST_ENDINGS];
  private float[] weights = new float[MOST_ENDINGS];
  private int size;
  private int[] nextEndings = new int[MOST_ENDINGS];
  private float[] nextWeights = new float[MOST_ENDINGS];
  private int nextSize;

  NetworkGrams(Features features, int boundary) {
    this.features = features;
    this.boundary = boundary;
  }

  void addTo(Bag bag, Slots slots) {
    endings[0] = boundary;
    weights[0] = 1;
    size = 1;
    for (int slot = 0; slot < slots.size(); slot++) {
      float skip = 0;
      nextSize = 0;
      for (int arc = slots.firstArc(slot); arc < slots.limitArc(slot); arc++) {
        if (slots.token(arc) == Slots.NO_WORD) {
          skip = FastMath.max(skip, slots.weight(arc));
        } else {
          extend(bag, slots.token(arc), slots.weight(arc));
          keep(slots.token(arc), slots.weight(arc));
        }
      }
      for (int i = 0; i < size; i++) {
        keep(endings[i], weights[i] * skip);
      }
      advance();
    }
    extend(bag, boundary, 1);
  }

  private void extend(Bag bag, int token, float weight) {
    bag.raise(token, weight);
    for (int i = 0; i < size && weight > FAINT; i++) {
      if (weights[i] * weight > FAINT) {
        int bigram = features.bigram(endings[i], token);
        if (bigram != features.unknownBigram()) {
          bag.raise(bigram, weights[i] * weight);
        }
      }
    }
  }

  private void keep(int token, float weight) {
    if (weight <= FAINT) {
      return;
    }
    int weakest = 0;
    for (int i = 0; i < nextSize; i++) {
      if (nextEndings[i] == token) {
        nextWeights[i] = FastMath.max(nextWeights[i], weight);
        return;
      }
      weakest = nextWeights[i] < nextWeights[weakest] ? i : weakest;
    }
    if (nextSize < MOST_ENDINGS || nextWeights[weakest] < weight) {
      int at = nextSize < MOST_ENDINGS ? nextSize++ : weakest;
      nextEndings[at] = token;
      nextWeights[at] = weight;
    }
  }

  private void advance() {
    int[] spareEndings = endings;
    float[] spareWeights = weights;
    endings = nextEndings;
    weights = nextWeights;
    size = nextSize;
    nextEndings = spareEndings;
    nextWeights = spareWeights;
  }
}
