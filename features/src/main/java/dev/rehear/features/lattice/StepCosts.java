package dev.rehear.features.lattice;

import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;

/** What it takes off a path's score to go from one word to the next, in one turn. Reusable. */
final class StepCosts {
  private static final int SLOTS = 1 << 12;

  private final double unit;
  private final float departing;
  private final float strange;
  private final Phrasing phrasing;
  private final Words words;
  private final LongSet ownSteps = new LongOpenHashSet();

  // The steps that were lately weighed. A lattice takes the same few again and again.
  private final long[] keys = new long[SLOTS];
  private final double[] costs = new double[SLOTS];

  StepCosts(Tokenizer tokenizer, Rescoring rescoring) {
    unit = rescoring.unit();
    departing = rescoring.departing();
    strange = rescoring.strange();
    phrasing = rescoring.phrasing();
    words = tokenizer.newWords();
  }

  /** Notes the steps of the recognizer's own first hypothesis, if it gave a list. */
  void begin(Hypotheses list) {
    ownSteps.clear();
    Arrays.fill(keys, Long.MIN_VALUE);
    if (list.size() == 0 || list.overflowed()) {
      return;
    }
    words.read(list);
    int boundary = phrasing.number(Phrasing.BOUNDARY);
    int last = boundary;
    for (int word = 0; word < words.limit(0); word++) {
      int next = phrasing.number(words.hash(word));
      ownSteps.add(Phrasing.step(last, next));
      last = next;
    }
    ownSteps.add(Phrasing.step(last, boundary));
  }

  /** Takes two words by their numbers in the phrasing. */
  double of(int word, int next) {
    long key = ((long) word << Integer.SIZE) + next;
    int slot = (131 * word + next) & (SLOTS - 1);
    if (keys[slot] != key) {
      keys[slot] = key;
      costs[slot] = unit * nats(word, next);
    }
    return costs[slot];
  }

  private double nats(int word, int next) {
    double cost = phrasing.cost(word, next);
    if (ownSteps.contains(Phrasing.step(word, next))) {
      return cost;
    }
    return cost + (ownSteps.isEmpty() ? 0 : departing) + (word == Phrasing.UNKNOWN ? strange : 0);
  }
}
