package dev.rehear.core.papers.trees;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * The paper's choice among scored candidates.
 *
 * @param threshold the first candidate with a higher score wins, and failing that the best
 * @param rejects whether the turn is rejected when no candidate is above the threshold
 */
public record Strategy(float threshold, boolean rejects) {
  /** Takes the best candidate, and rejects nothing. */
  public static final Strategy BEST = new Strategy(1, false);

  static Strategy read(ModelInput in) {
    return new Strategy(in.readFloat(), in.readBoolean());
  }

  void write(ModelOutput out) {
    out.writeFloat(threshold);
    out.writeBoolean(rejects);
  }

  /** The winner among so many candidates. Of equals, the first wins. */
  public int choose(float[] scores, int count) {
    int best = 0;
    for (int candidate = 0; candidate < count; candidate++) {
      if (scores[candidate] > threshold) {
        return candidate;
      }
      best = scores[candidate] > scores[best] ? candidate : best;
    }
    return best;
  }

  /** Whether a turn is rejected whose winner has this score. */
  public boolean rejects(float score) {
    return rejects && score <= threshold;
  }
}
