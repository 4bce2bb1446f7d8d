package dev.rehear.training.papers.goals.rescoring;

import dev.rehear.training.learn.LogisticRegression;
import it.unimi.dsi.fastutil.floats.FloatList;
import java.util.Arrays;

/** The sigmoid of Platt, "Probabilistic outputs for support vector machines". */
record Platt(float slope, float shift) {
  /** Just enough to keep the fit finite where all margins are the same. */
  private static final double RIDGE = 1e-6;

  /** Maximises the likelihood of targets that are held back from 0 and 1 by one imagined sample. */
  static Platt fit(FloatList right, FloatList wrong) {
    double[][] terms = new double[right.size() + wrong.size()][];
    Arrays.setAll(
        terms,
        i ->
            new double[] {
              i < right.size() ? right.getFloat(i) : wrong.getFloat(i - right.size()), 1
            });
    double[] weights =
        LogisticRegression.fit(
            terms,
            i ->
                i < right.size()
                    ? (right.size() + 1.0) / (right.size() + 2.0)
                    : 1 / (wrong.size() + 2.0),
            new double[] {0, StrictMath.log((right.size() + 1.0) / (wrong.size() + 1.0))},
            RIDGE);
    return new Platt((float) weights[0], (float) weights[1]);
  }
}
