package dev.rehear.core.papers.goals.rescoring;

import dev.rehear.core.engine.Rows;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.store.ModelOutput;

/**
 * Equation 6 with scaling factors: each of P_ANN and P_B raised to a power, multiplied, and
 * normalised over the turn's goals.
 *
 * @param beliefWeights equation 8's β and 1 - β, which make P_B; just 1 for a single belief
 */
@SuppressWarnings("ArrayRecordComponent")
public record Product(float networkScale, float beliefScale, float[] beliefWeights)
    implements Rescorer {
  static final String NAME = "product";

  @Override
  public void score(Rows rows, float[] scores) {
    for (int row = 0; row < rows.size(); row++) {
      float belief = Interpolation.weigh(rows, row, 1, beliefWeights);
      scores[row] =
          networkScale * FastMath.log(Rescorer.input(rows, row, 0) + Float.MIN_NORMAL)
              + beliefScale * FastMath.log(belief + Float.MIN_NORMAL);
    }
    FastMath.softmax(scores, 0, rows.size());
  }

  @Override
  public void write(ModelOutput out) {
    out.writeString(NAME);
    out.writeFloat(networkScale);
    out.writeFloat(beliefScale);
    out.writeFloats(beliefWeights);
  }
}
