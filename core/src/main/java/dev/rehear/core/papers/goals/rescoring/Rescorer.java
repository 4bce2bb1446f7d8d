package dev.rehear.core.papers.goals.rescoring;

import dev.rehear.core.engine.Rows;
import dev.rehear.core.engine.StoredScorer;
import dev.rehear.features.store.MalformedModelException;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/** Scores each of a turn's goals from 0 to 1, as an estimate of how likely it is to be right. */
public sealed interface Rescorer extends StoredScorer permits Interpolation, Product, Network, Svm {
  /** Writes a name that {@link #read} knows, and then the weights. */
  @Override
  void write(ModelOutput out);

  /** A cell of the rows. An unknown probability favours no goal. */
  static float input(Rows rows, int row, int column) {
    float value = rows.get(row, column);
    return Float.isNaN(value) ? 1f / rows.size() : value;
  }

  /** Reads a rescorer for rows with this many columns. */
  static Rescorer read(ModelInput in, int columns) {
    return switch (in.readString()) {
      case Interpolation.NAME -> new Interpolation(in.readFloats(columns));
      case Product.NAME -> new Product(in.readFloat(), in.readFloat(), in.readFloats(columns - 1));
      case Network.NAME -> Network.read(in, columns);
      case Svm.NAME -> Svm.read(in, columns);
      default -> throw new MalformedModelException("its rescorer is unknown");
    };
  }
}
