package dev.rehear.features.values.open;

import static dev.rehear.features.values.open.SpanScores.ADJACENT;
import static dev.rehear.features.values.open.SpanScores.ANY;
import static dev.rehear.features.values.open.SpanScores.LONG_SPAN;

/** The weights that depend on the goal alone: of spans' lengths, and of their order. Immutable. */
public final class GoalWeights {
  private final int states;
  private final double[] lengths;
  private final double[] transitions;
  private final double[] ceilings;
  private final double[] bestTransitions;

  /** Takes them from scores that have just turned to the goal. */
  public GoalWeights(SpanScores scores) {
    scores.readLengthsAndTransitions();
    int slots = scores.slots();
    states = SpanLattice.states(slots);
    lengths = new double[slots * LONG_SPAN];
    transitions = new double[slots * states];
    ceilings = new double[slots];
    bestTransitions = new double[slots];
    for (int slot = 0; slot < slots; slot++) {
      double bestLength = 0;
      for (int words = 1; words <= LONG_SPAN; words++) {
        lengths[slot * LONG_SPAN + words - 1] =
            Levels.exp(scores.level(scores.length(words, slot)));
        bestLength = Math.max(bestLength, length(words, slot));
      }
      for (int previous = 0; previous <= slots; previous++) {
        int cell = scores.transition(previous, slot);
        int any = scores.level(cell + ANY);
        setTransition(SpanLattice.state(previous, false), slot, any);
        setTransition(SpanLattice.state(previous, true), slot, any + scores.level(cell + ADJACENT));
      }
      ceilings[slot] = bestLength * bestTransitions[slot];
    }
  }

  private void setTransition(int state, int slot, int level) {
    transitions[slot * states + state] = Levels.exp(level);
    bestTransitions[slot] = Math.max(bestTransitions[slot], Levels.exp(level));
  }

  double length(int words, int slot) {
    return lengths[slot * LONG_SPAN + Math.min(words, LONG_SPAN) - 1];
  }

  double transition(int state, int slot) {
    return transitions[slot * states + state];
  }

  /** For each slot, the most that a length and a transition together can give a span. */
  double[] ceilings() {
    return ceilings;
  }

  double bestTransition(int slot) {
    return bestTransitions[slot];
  }
}
