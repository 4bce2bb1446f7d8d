package dev.rehear.core.papers.goals.rescoring;

import dev.rehear.core.engine.Rows;
import dev.rehear.features.store.ModelOutput;

/**
 * Equations 7 and 8: a weighted sum of the probabilities.
 *
 * @param weights λ, then (1 - λ) β and (1 - λ)(1 - β); they sum to 1
 */
@SuppressWarnings("ArrayRecordComponent")
public record Interpolation(float[] weights) implements Rescorer {
  /** No rescoring, for rows that hold P_ANN alone. */
  public static final Interpolation NONE = new Interpolation(new float[] {1});

  static final String NAME = "interpolation";

  @Override
  public void score(Rows rows, float[] scores) {
    for (int row = 0; row < rows.size(); row++) {
      scores[row] = weigh(rows, row, 0, weights);
    }
  }

  @Override
  public void write(ModelOutput out) {
    out.writeString(NAME);
    out.writeFloats(weights);
  }

  static float weigh(Rows rows, int row, int firstColumn, float[] weights) {
    float sum = 0;
    for (int i = 0; i < weights.length; i++) {
      sum += weights[i] * Rescorer.input(rows, row, firstColumn + i);
    }
    return sum;
  }
}
