package dev.rehear.training.papers.goals.concepts;

import dev.rehear.core.papers.tagger.Bigrams;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.training.counts.Counter;

/** Counts pairs of symbols in each state, and smooths them by Witten and Bell's method. */
final class PairCounts {
  private final int symbols;
  private final int states;
  private final Counter counts;

  PairCounts(int symbols, int states) {
    this.symbols = symbols;
    this.states = states;
    counts = new Counter(states);
  }

  void add(int first, int second, double[] weightInState) {
    counts.add(Bigrams.key(first, second), weightInState);
  }

  /** Each different follower, or the fraction of one that was seen, adds to the back-off. */
  Bigrams smooth() {
    long[] pairs = counts.keys();
    double[] totals = new double[symbols * states];
    double[] kinds = new double[symbols * states];
    for (long pair : pairs) {
      for (int state = 0; state < states; state++) {
        totals[cell(pair, state)] += counts.get(pair, state);
        kinds[cell(pair, state)] += Math.min(1, counts.get(pair, state));
      }
    }
    float[] backOff = new float[totals.length];
    for (int cell = 0; cell < totals.length; cell++) {
      backOff[cell] = totals[cell] > 0 ? (float) (kinds[cell] / (totals[cell] + kinds[cell])) : 1;
    }
    float[] own = new float[(pairs.length + 1) * states];
    for (int p = 0; p < pairs.length; p++) {
      for (int state = 0; state < states; state++) {
        int cell = cell(pairs[p], state);
        double count = counts.get(pairs[p], state);
        own[(p + 1) * states + state] =
            count > 0 ? (float) (count / (totals[cell] + kinds[cell])) : 0;
      }
    }
    return new Bigrams(states, new KeyIndex(pairs), own, backOff);
  }

  private int cell(long pair, int state) {
    return (int) (pair >>> Integer.SIZE) * states + state;
  }
}
