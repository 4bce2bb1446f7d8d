package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.counts.Shapes;

/** Keeps out of a frame the concepts that never go with its goal. */
final class GoalRules {
  private GoalRules() {}

  /**
   * A set of claims without those that the goal rules out. The value of one that goes passes to the
   * likeliest of its other claims that the goal allows, as "savings" does from {@code to} to {@code
   * account} in a question about a balance.
   */
  static long restrict(Shapes shapes, int goal, Claims claims, long members, float[] logits) {
    long kept = members;
    for (long rest = members; rest != 0; rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      if (!shapes.allows(goal, claims.concept(claim))) {
        kept = (kept & ~(1L << claim)) | standIn(shapes, goal, claims, claim, logits);
      }
    }
    return kept;
  }

  private static long standIn(Shapes shapes, int goal, Claims claims, int claim, float[] logits) {
    int value = claims.heardValue(claim);
    int best = -1;
    for (int other = 0; other < claims.size() && value != Claims.NO_VALUE; other++) {
      if (claims.heardValue(other) == value
          && shapes.allows(goal, claims.concept(other))
          && (best < 0 || logits[other] > logits[best])) {
        best = other;
      }
    }
    return best < 0 ? 0 : 1L << best;
  }
}
