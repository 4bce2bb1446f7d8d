package dev.rehear.features.ngrams;

import dev.rehear.features.evidence.NetworkTokens;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;

/** Walks a confusion network for its likely tokens and bigrams, which may skip empty slots. */
final class NetworkGrams {

  /** Bounds the work for each arc, whatever the network. */
  private static final int MOST_ENDINGS = 16;

  private final float faint;
  private final NgramIndex features;
  private final int boundary;

  // The tokens that the slots so far may end in, and those for the slot being read.
  private int[] endings = new int[MOST_ENDINGS];
  private float[] weights = new float[MOST_ENDINGS];
  private int size;
  private int[] nextEndings = new int[MOST_ENDINGS];
  private float[] nextWeights = new float[MOST_ENDINGS];
  private int nextSize;

  NetworkGrams(NgramIndex features, int boundary, Tuning tuning) {
    faint = tuning.get(Constant.NETWORK_FAINT);
    this.features = features;
    this.boundary = boundary;
  }

  void addTo(NgramBag bag, NetworkTokens slots) {
    endings[0] = boundary;
    weights[0] = 1;
    size = 1;
    for (int slot = 0; slot < slots.size(); slot++) {
      float skip = 0;
      nextSize = 0;
      for (int arc = slots.firstArc(slot); arc < slots.limitArc(slot); arc++) {
        if (slots.token(arc) == NetworkTokens.NO_WORD) {
          skip = FastMath.max(skip, slots.weight(arc));
        } else {
          extend(bag, slots.token(arc), slots.weight(arc));
          keep(addLaterTokens(bag, slots, arc), slots.weight(arc));
        }
      }
      for (int i = 0; i < size; i++) {
        keep(endings[i], weights[i] * skip);
      }
      advance();
    }
    extend(bag, boundary, 1);
  }

  private void extend(NgramBag bag, int token, float weight) {
    bag.raise(token, weight);
    for (int i = 0; i < size && weight > faint; i++) {
      if (weights[i] * weight > faint) {
        int bigram = features.bigram(endings[i], token);
        if (bigram != features.unknownBigram()) {
          bag.raise(bigram, weights[i] * weight);
        }
      }
    }
  }

  /** Returns the arc's last token. */
  private int addLaterTokens(NgramBag bag, NetworkTokens slots, int arc) {
    int last = slots.token(arc);
    for (int i = 0, count = slots.laterTokens(arc); i < count; i++) {
      int token = slots.laterToken(arc, i);
      int bigram = features.bigram(last, token);
      bag.raise(token, slots.weight(arc));
      if (bigram != features.unknownBigram()) {
        bag.raise(bigram, slots.weight(arc));
      }
      last = token;
    }
    return last;
  }

  private void keep(int token, float weight) {
    if (weight <= faint) {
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
