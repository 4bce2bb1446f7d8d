package dev.rehear.features.ngrams;

import dev.rehear.features.evidence.NetworkTokens;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Capacity;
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

  /** For each token, where it is among the next endings, if it is there. */
  private final int[] places;

  // Which bigrams are likely cannot be predicted, so they are gathered without a branch.
  private int[] firsts = new int[0];
  private int[] seconds = new int[0];
  private float[] pairWeights = new float[0];
  private int pairs;

  NetworkGrams(NgramIndex features, int boundary, Tuning tuning) {
    faint = tuning.get(Constant.NETWORK_FAINT);
    this.features = features;
    this.boundary = boundary;
    places = new int[features.unknownBigram()];
  }

  void addTo(NgramBag bag, NetworkTokens slots) {
    endings[0] = boundary;
    weights[0] = 1;
    size = 1;
    pairs = 0;
    for (int slot = 0, arc = 0; slot < slots.size(); slot++) {
      if (arc >= slots.limitArc(slot)) {
        fade(slots.skip(slot));
        continue;
      }
      nextSize = 0;
      for (; arc < slots.limitArc(slot); arc++) {
        extend(bag, slots.token(arc), slots.weight(arc));
        keep(addLaterTokens(bag, slots, arc), slots.weight(arc));
      }
      for (int i = 0; i < size; i++) {
        keep(endings[i], weights[i] * slots.skip(slot));
      }
      advance();
    }
    extend(bag, boundary, 1);
    for (int i = 0; i < pairs; i++) {
      bag.raiseBigram(features.bigram(firsts[i], seconds[i]), pairWeights[i]);
    }
  }

  /** Passes a slot that has no word. */
  private void fade(float skip) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      float weight = weights[i] * skip;
      endings[kept] = endings[i];
      weights[kept] = weight;
      kept += Float.floatToRawIntBits(faint - weight) >>> 31;
    }
    size = kept;
  }

  private void extend(NgramBag bag, int token, float weight) {
    bag.raise(token, weight);
    if (weight > faint) {
      reserve(size);
      int count = pairs;
      for (int i = 0; i < size; i++) {
        firsts[count] = endings[i];
        seconds[count] = token;
        pairWeights[count] = weights[i] * weight;
        count += Float.floatToRawIntBits(faint - weights[i] * weight) >>> 31;
      }
      pairs = count;
    }
  }

  private void reserve(int more) {
    if (pairs + more > firsts.length) {
      firsts = Capacity.ensure(firsts, pairs + more);
      seconds = Capacity.ensure(seconds, firsts.length);
      pairWeights = Capacity.ensure(pairWeights, firsts.length);
    }
  }

  /** Returns the arc's last token. */
  private int addLaterTokens(NgramBag bag, NetworkTokens slots, int arc) {
    int last = slots.token(arc);
    for (int i = 0, count = slots.laterTokens(arc); i < count; i++) {
      int token = slots.laterToken(arc, i);
      bag.raise(token, slots.weight(arc));
      bag.raiseBigram(features.bigram(last, token), slots.weight(arc));
      last = token;
    }
    return last;
  }

  private void keep(int token, float weight) {
    if (weight <= faint) {
      return;
    }
    int at = places[token];
    if (at >= nextSize || nextEndings[at] != token) {
      at = nextSize < MOST_ENDINGS ? nextSize++ : giveWayTo(weight);
      if (at < 0) {
        return;
      }
      places[token] = at;
      nextEndings[at] = token;
      nextWeights[at] = 0;
    }
    nextWeights[at] = FastMath.max(nextWeights[at], weight);
  }

  /** The place of the weakest of the next endings, or -1 if even that has this weight. */
  private int giveWayTo(float weight) {
    int weakest = 0;
    for (int i = 1; i < nextSize; i++) {
      weakest = nextWeights[i] < nextWeights[weakest] ? i : weakest;
    }
    return nextWeights[weakest] < weight ? weakest : -1;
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
