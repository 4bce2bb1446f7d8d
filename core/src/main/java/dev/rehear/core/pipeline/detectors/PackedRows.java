package dev.rehear.core.pipeline.detectors;

import dev.rehear.core.engine.Kernels;
import dev.rehear.features.store.ModelOutput;
import java.util.Arrays;

/**
 * Rows of small integer weights, four to a {@code long}, so that one multiplication scales four of
 * them. That is quick even without the Vector API, and half the size of floats. A negative weight
 * borrows from the lane above it, and unpacking gives that back.
 */
final class PackedRows implements WeightRows {
  private static final int LANE = Short.SIZE;
  private static final int LANES = Long.SIZE / LANE;
  private static final Kernels KERNELS = Kernels.best();

  private final byte[] weights;
  private final int width;
  private final long[] packed;
  private final int stride;

  /** The largest magnitude in each row. */
  private final int[] peaks;

  PackedRows(byte[] weights, int width) {
    this.weights = weights;
    this.width = width;
    int rows = weights.length / width;
    stride = (width + LANES - 1) / LANES;
    packed = new long[rows * stride + Kernels.BLOCK];
    peaks = new int[rows];
    for (int row = 0; row < rows; row++) {
      for (int k = 0; k < width; k++) {
        byte weight = weights[row * width + k];
        packed[row * stride + k / LANES] += (long) weight << (k % LANES * LANE);
        peaks[row] = Math.max(peaks[row], Math.abs(weight));
      }
    }
  }

  @Override
  public void write(ModelOutput out) {
    out.writeBoolean(false);
    out.writeBytes(weights);
  }

  @Override
  public int paddedWidth() {
    return stride * LANES;
  }

  @Override
  public long[] newScratch() {
    return new long[stride + Kernels.BLOCK];
  }

  @Override
  public void sum(int[] chosen, int[] factors, int count, long[] scratch, int[] out) {
    Arrays.fill(out, 0);
    int from = 0;
    int bound = 0;
    for (int i = 0; i < count; i++) {
      int most = peaks[chosen[i]] * factors[i];
      bound += most;
      if (bound > Short.MAX_VALUE) {
        add(chosen, factors, from, i, scratch, out);
        from = i;
        bound = most;
      }
    }
    add(chosen, factors, from, count, scratch, out);
  }

  @Override
  public void addEnd(int row, int factor, int[] sums) {
    int first = (row + 1) * width - sums.length;
    for (int k = 0; k < sums.length; k++) {
      sums[k] += factor * weights[first + k];
    }
  }

  /** Takes rows whose sum cannot overflow a lane. */
  private void add(int[] chosen, int[] factors, int from, int to, long[] scratch, int[] out) {
    KERNELS.sumPacked(packed, stride, chosen, factors, from, to, scratch);
    for (int word = 0; word < stride; word++) {
      unpack(scratch[word], out, word * LANES);
    }
  }

  private static void unpack(long sum, int[] out, int at) {
    long lifted = sum + 0x8000_8000_8000_8000L;
    out[at + 3] += (int) (lifted >>> (3 * LANE)) - 0x8000;
    out[at] += (char) lifted - 0x8000;
    out[at + 1] += (char) (lifted >>> LANE) - 0x8000;
    out[at + 2] += (char) (lifted >>> (2 * LANE)) - 0x8000;
  }
}
