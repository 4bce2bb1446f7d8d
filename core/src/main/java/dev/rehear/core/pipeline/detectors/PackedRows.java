package dev.rehear.core.pipeline.detectors;

import dev.rehear.core.engine.Kernels;
import dev.rehear.features.store.ModelOutput;
import java.util.Arrays;

/**
 * Whole rows at a byte a weight, since summing them mostly waits for memory. A row's four quarters
 * are interleaved, so that {@link Kernels#addBytes} gives each quarter's sums in a run.
 */
final class PackedRows implements WeightRows {
  private static final int QUARTERS = Integer.BYTES;

  /** Added to each weight, so that none is negative. */
  private static final int LIFT = -Byte.MIN_VALUE;

  private static final Kernels KERNELS = Kernels.best();

  private final int rows;
  private final int quarter;
  private final byte[] packed;

  /** Where each output's weight lies within a row. */
  private final int[] places;

  PackedRows(byte[] weights, int width) {
    rows = weights.length / width;
    quarter = (width + QUARTERS - 1) / QUARTERS;
    places = new int[width];
    Arrays.setAll(places, output -> output % quarter * QUARTERS + output / quarter);
    packed = new byte[start(rows) + QUARTERS * Kernels.LANES];
    for (int row = 0; row < rows; row++) {
      for (int output = 0; output < width; output++) {
        packed[start(row) + places[output]] = (byte) (weights[row * width + output] + LIFT);
      }
    }
  }

  @Override
  public void write(ModelOutput out) {
    byte[] weights = new byte[rows * places.length];
    for (int row = 0; row < rows; row++) {
      for (int output = 0; output < places.length; output++) {
        weights[row * places.length + output] = weight(row, output);
      }
    }
    out.writeBoolean(false);
    out.writeBytes(weights);
  }

  @Override
  public int paddedWidth() {
    return QUARTERS * Kernels.padded(quarter);
  }

  @Override
  public void sum(int[] chosen, int[] factors, int count, int[] out) {
    int total = 0;
    for (int i = 0; i < count; i++) {
      total += factors[i];
    }
    Arrays.fill(out, -LIFT * total);
    for (int from = 0, to; from < count; from = to) {
      to = total <= Kernels.MOST_FACTORS ? count : batchEnd(factors, from, count);
      KERNELS.addBytes(packed, quarter, chosen, factors, from, to, out);
    }
    for (int run = 1; run < QUARTERS; run++) {
      System.arraycopy(out, run * Kernels.padded(quarter), out, run * quarter, quarter);
    }
  }

  @Override
  public void addEnd(int row, int factor, int[] sums) {
    int first = places.length - sums.length;
    for (int k = 0; k < sums.length; k++) {
      sums[k] += factor * weight(row, first + k);
    }
  }

  /** Where the most rows end that the kernel can take at once. */
  private static int batchEnd(int[] factors, int from, int count) {
    int to = from;
    for (int room = Kernels.MOST_FACTORS; to < count && factors[to] <= room; to++) {
      room -= factors[to];
    }
    return to;
  }

  private byte weight(int row, int output) {
    return (byte) (packed[start(row) + places[output]] - LIFT);
  }

  private int start(int row) {
    return row * QUARTERS * quarter;
  }
}
