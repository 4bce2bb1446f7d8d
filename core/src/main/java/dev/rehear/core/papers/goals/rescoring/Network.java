package dev.rehear.core.papers.goals.rescoring;

import dev.rehear.core.engine.Mlp;
import dev.rehear.core.engine.Rows;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * The paper's ANN1, with one output, or its ANN2, with a softmax over outputs for wrong and right.
 * The scores need room for every output of every row.
 */
public record Network(Mlp mlp) implements Rescorer {
  static final String NAME = "network";

  static Network read(ModelInput in, int columns) {
    return new Network(Mlp.read(in, columns, in.readInt(1, 2)));
  }

  @Override
  public void score(Rows rows, float[] scores) {
    mlp.score(rows, scores);
    for (int row = 0; row < rows.size(); row++) {
      float logit = mlp.outputs() == 1 ? scores[row] : scores[2 * row + 1] - scores[2 * row];
      scores[row] = FastMath.sigmoid(logit);
    }
  }

  @Override
  public void write(ModelOutput out) {
    out.writeString(NAME);
    out.writeInt(mlp.outputs());
    mlp.write(out);
  }
}
