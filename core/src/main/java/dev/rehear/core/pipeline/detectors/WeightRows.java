package dev.rehear.core.pipeline.detectors;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/** A linear model's weights as bytes: a row for each input, and in it one for each output. */
sealed interface WeightRows permits PackedRows, SparseRows {
  /**
   * Wider rows keep only their large weights. More outputs bring more inputs, so whole rows would
   * grow with the square of a domain.
   */
  int WIDEST_DENSE = 256;

  /** Takes over the weights, row after row. */
  static WeightRows of(byte[] weights, int width) {
    return width > WIDEST_DENSE ? SparseRows.of(weights, width) : new PackedRows(weights, width);
  }

  static WeightRows read(ModelInput in, int rows, int width) {
    if (in.format() > 1 && in.readBoolean()) {
      return SparseRows.read(in, rows, width);
    }
    byte[] weights = in.readBytes();
    ModelInput.check(weights.length == (long) rows * width, "the detectors have the wrong size");
    return new PackedRows(weights, width);
  }

  void write(ModelOutput out);

  /** The room that {@link #sum} needs for its result; what lies past the width means nothing. */
  int paddedWidth();

  /** Sets {@code out} to the exact sum of the chosen rows, each times a factor from 0 to 255. */
  void sum(int[] chosen, int[] factors, int count, int[] out);

  /** Adds a multiple of a row's last weights, as many as there are sums, to those sums. */
  void addEnd(int row, int factor, int[] sums);
}
