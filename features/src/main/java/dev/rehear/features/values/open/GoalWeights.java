package dev.rehear.features.values.open;

import static dev.rehear.features.values.open.SpanScores.ADJACENT;
import static dev.rehear.features.values.open.SpanScores.ANY;
import static dev.rehear.features.values.open.SpanWeights.WIDTH;

import dev.rehear.features.measures.FastMath;

/** The weights that depend on the goal alone: of spans' lengths, and of their order. Immutable. */
public final class GoalWeights {
  private final int states;
  private final double[] lengths;
  private final double[] adjacent;
  private final double[] distant;
  private final double[] ceilings;

  /** Takes them from scores that have just turned to the goal. */
  public GoalWeights(SpanScores scores) {
    scores.readLengthsAndTransitions();
    int slots = scores.slots();
    states = slots + 1;
    lengths = new double[slots * WIDTH];
    adjacent = new double[slots * states];
    distant = new double[slots * states];
    ceilings = new double[slots];
    for (int slot = 0; slot < slots; slot++) {
      double bestLength = 0;
      for (int i = 0; i < WIDTH; i++) {
        lengths[slot * WIDTH + i] = FastMath.exp(scores.get(scores.length(1, slot) + i));
        bestLength = Math.max(bestLength, lengths[slot * WIDTH + i]);
      }
      for (int previous = 0, at = slot * states; previous < states; previous++, at++) {
        int cell = scores.transition(previous, slot);
        distant[at] = FastMath.exp(scores.get(cell + ANY));
        adjacent[at] = FastMath.exp(scores.get(cell + ANY) + scores.get(cell + ADJACENT));
        ceilings[slot] = Math.max(ceilings[slot], bestLength * Math.max(distant[at], adjacent[at]));
      }
    }
  }

  double length(int words, int slot) {
    return lengths[slot * WIDTH + SpanScores.lengthClass(words)];
  }

  double transition(int previous, boolean isAdjacent, int slot) {
    return (isAdjacent ? adjacent : distant)[slot * states + previous];
  }

  /** The most that a length and a transition together can give a span. */
  double ceiling(int slot) {
    return ceilings[slot];
  }
}
