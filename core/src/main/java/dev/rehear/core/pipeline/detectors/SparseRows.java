package dev.rehear.core.pipeline.detectors;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.Arrays;

/** Rows that keep only the largest weights of the whole matrix, each with its output. */
final class SparseRows implements WeightRows {
  /** The weights kept for each row, on average: size and time against the many small ones. */
  private static final int PER_ROW = 48;

  private final int width;
  private final int[] starts;
  private final char[] outputs;
  private final byte[] weights;

  private SparseRows(int width, int[] starts, char[] outputs, byte[] weights) {
    this.width = width;
    this.starts = starts;
    this.outputs = outputs;
    this.weights = weights;
  }

  /** Keeps the largest of some weights, given row after row for under 65,536 outputs. */
  static SparseRows of(byte[] all, int width) {
    int rows = all.length / width;
    int[] counts = new int[1 - Byte.MIN_VALUE];
    for (byte weight : all) {
      counts[Math.abs(weight)]++;
    }
    int least = counts.length;
    int kept = 0;
    while (least > 1 && kept + counts[least - 1] <= (long) PER_ROW * rows) {
      kept += counts[--least];
    }
    int[] starts = new int[rows + 1];
    char[] outputs = new char[kept];
    byte[] weights = new byte[kept];
    for (int row = 0, at = 0; row < rows; starts[++row] = at) {
      for (int output = 0; output < width; output++) {
        if (Math.abs(all[row * width + output]) >= least) {
          outputs[at] = (char) output;
          weights[at++] = all[row * width + output];
        }
      }
    }
    return new SparseRows(width, starts, outputs, weights);
  }

  static SparseRows read(ModelInput in, int rows, int width) {
    byte[] weights = in.readBytes();
    char[] outputs = in.readChars();
    ModelInput.check(outputs.length == weights.length, "weights do not fit their outputs");
    for (char output : outputs) {
      ModelInput.check(output < width, "a weight has no output");
    }
    return new SparseRows(width, in.readOffsets(rows, weights.length), outputs, weights);
  }

  @Override
  public void write(ModelOutput out) {
    out.writeBoolean(true);
    out.writeBytes(weights);
    out.writeChars(outputs);
    out.writeInts(starts);
  }

  @Override
  public int paddedWidth() {
    return width;
  }

  @Override
  public void sum(int[] chosen, int[] factors, int count, int[] out) {
    Arrays.fill(out, 0);
    for (int i = 0; i < count; i++) {
      for (int at = starts[chosen[i]]; at < starts[chosen[i] + 1]; at++) {
        out[outputs[at]] += factors[i] * weights[at];
      }
    }
  }

  @Override
  public void addEnd(int row, int factor, int[] sums) {
    int first = width - sums.length;
    for (int at = starts[row + 1] - 1; at >= starts[row] && outputs[at] >= first; at--) {
      sums[outputs[at] - first] += factor * weights[at];
    }
  }
}
