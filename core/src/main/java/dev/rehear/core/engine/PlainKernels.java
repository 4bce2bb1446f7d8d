package dev.rehear.core.engine;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Kernels for hosts without the Vector API. A list's rows are too short for C2's own vectorised
 * loops to get past their set-up, so these keep eight sums in registers instead.
 */
final class PlainKernels implements Kernels {
  private static final int SUMS = 8;

  private static final long EVEN_BYTES = 0x00FF_00FF_00FF_00FFL;

  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final String reason;

  PlainKernels() {
    this("chosen by the caller");
  }

  PlainKernels(String reason) {
    this.reason = reason;
  }

  @Override
  public boolean vectorised() {
    return false;
  }

  @Override
  public String describe() {
    return "plain loops (" + reason + ")";
  }

  @Override
  public void bound(float[] in, int rows, float[] unknown, float[] low, float[] high, float[] out) {
    int stride = unknown.length;
    for (int row = 0; row < rows * stride; row += stride) {
      for (int c = 0; c < stride; c++) {
        float x = in[row + c];
        out[row + c] =
            x < low[c] ? low[c] : x > high[c] ? high[c] : Float.isNaN(x) ? unknown[c] : x;
      }
    }
  }

  @Override
  public void multiply(
      float[] in,
      int stride,
      int rows,
      int inputs,
      float[] matrix,
      float[] bias,
      float[] out,
      int outOffset) {
    int width = bias.length;
    for (int row = 0; row < rows; row++) {
      for (int j = 0; j < width; j += SUMS) {
        float s0 = bias[j];
        float s1 = bias[j + 1];
        float s2 = bias[j + 2];
        float s3 = bias[j + 3];
        float s4 = bias[j + 4];
        float s5 = bias[j + 5];
        float s6 = bias[j + 6];
        float s7 = bias[j + 7];
        for (int i = 0, w = j; i < inputs; i++, w += width) {
          float x = in[row * stride + i];
          s0 += x * matrix[w];
          s1 += x * matrix[w + 1];
          s2 += x * matrix[w + 2];
          s3 += x * matrix[w + 3];
          s4 += x * matrix[w + 4];
          s5 += x * matrix[w + 5];
          s6 += x * matrix[w + 6];
          s7 += x * matrix[w + 7];
        }
        store(out, outOffset + row * width + j, s0, s1, s2, s3);
        store(out, outOffset + row * width + j + 4, s4, s5, s6, s7);
      }
    }
  }

  @Override
  public float rectifiedDot(float[] sums, int from, float[] weights, int offset, int width) {
    float total = 0;
    for (int block = 0; block < width; block += BLOCK) {
      int s = from + block;
      int w = offset + block;
      total +=
          (quad(sums, s, weights, w) + quad(sums, s + 4, weights, w + 4))
              + (quad(sums, s + 8, weights, w + 8) + quad(sums, s + 12, weights, w + 12));
    }
    return total / 2;
  }

  private static float quad(float[] sums, int s, float[] weights, int w) {
    return (lane(sums, s, weights, w) + lane(sums, s + 1, weights, w + 1))
        + (lane(sums, s + 2, weights, w + 2) + lane(sums, s + 3, weights, w + 3));
  }

  /** One lane's two terms. A number plus its magnitude is twice its positive part. */
  private static float lane(float[] sums, int s, float[] weights, int w) {
    float a = sums[s];
    float b = sums[s + LANES];
    return (a + Math.abs(a)) * weights[w] + (b + Math.abs(b)) * weights[w + LANES];
  }

  @Override
  public void sumRows(
      float[] matrix, int width, int[] chosen, float[] scales, int count, float[] out) {
    for (int j = 0; j < width; j += SUMS) {
      float s0 = 0;
      float s1 = 0;
      float s2 = 0;
      float s3 = 0;
      float s4 = 0;
      float s5 = 0;
      float s6 = 0;
      float s7 = 0;
      for (int i = 0; i < count; i++) {
        float x = scales[i];
        int w = chosen[i] * width + j;
        s0 += x * matrix[w];
        s1 += x * matrix[w + 1];
        s2 += x * matrix[w + 2];
        s3 += x * matrix[w + 3];
        s4 += x * matrix[w + 4];
        s5 += x * matrix[w + 5];
        s6 += x * matrix[w + 6];
        s7 += x * matrix[w + 7];
      }
      store(out, j, s0, s1, s2, s3);
      store(out, j + 4, s4, s5, s6, s7);
    }
  }

  /**
   * One multiplication scales the four odd bytes of a {@code long}, and another all eight, of which
   * the even ones are left when the odd are taken away.
   */
  @Override
  public void addBytes(
      byte[] matrix, int groups, int[] chosen, int[] factors, int from, int to, int[] out) {
    int run = Kernels.padded(groups);
    for (int j = 0; j < groups; j += 4) {
      long leftAll = 0;
      long leftOdd = 0;
      long rightAll = 0;
      long rightOdd = 0;
      for (int i = from; i < to; i++) {
        int at = Integer.BYTES * (chosen[i] * groups + j);
        long factor = factors[i];
        long left = (long) EIGHT_BYTES.get(matrix, at);
        long right = (long) EIGHT_BYTES.get(matrix, at + Long.BYTES);
        leftAll += factor * left;
        leftOdd += factor * (left >>> Byte.SIZE & EVEN_BYTES);
        rightAll += factor * right;
        rightOdd += factor * (right >>> Byte.SIZE & EVEN_BYTES);
      }
      addGroups(leftAll, leftOdd, out, j, run);
      addGroups(rightAll, rightOdd, out, j + 2, run);
    }
  }

  private static void addGroups(long all, long odd, int[] out, int at, int run) {
    addLanes(all - (odd << Byte.SIZE), out, at, 2 * run);
    addLanes(odd, out, at + run, 2 * run);
  }

  private static void addLanes(long lanes, int[] out, int at, int apart) {
    out[at] += (char) lanes;
    out[at + apart] += (char) (lanes >>> Short.SIZE);
    out[at + 1] += (char) (lanes >>> (2 * Short.SIZE));
    out[at + apart + 1] += (char) (lanes >>> (3 * Short.SIZE));
  }

  @Override
  public void sumTrees(
      float[] block,
      int width,
      int rows,
      int[] columns,
      float[] thresholds,
      int[] leaves,
      int[] flips) {
    int sums = width * LANES;
    for (int row = 0; row < rows; row += 2) {
      float first = 0;
      float second = 0;
      for (int split = 0; split < columns.length; split += Forest.DEPTH) {
        int a = columns[split] * LANES + row;
        int b = columns[split + 1] * LANES + row;
        int c = columns[split + 2] * LANES + row;
        int d = columns[split + 3] * LANES + row;
        int tree = split * (Forest.LEAVES / Forest.DEPTH);
        int one = leaf(block[a], block[b], block[c], block[d], thresholds, split);
        int two = leaf(block[a + 1], block[b + 1], block[c + 1], block[d + 1], thresholds, split);
        first += Float.intBitsToFloat(leaves[tree + one]);
        second += Float.intBitsToFloat(leaves[tree + two]);
      }
      block[sums + row] = first;
      block[sums + row + 1] = second;
    }
  }

  private static int leaf(float a, float b, float c, float d, float[] thresholds, int split) {
    return above(a, thresholds[split])
        + 2 * above(b, thresholds[split + 1])
        + 4 * above(c, thresholds[split + 2])
        + 8 * above(d, thresholds[split + 3]);
  }

  /** Reads the sign of a difference, which needs no branch. */
  private static int above(float value, float threshold) {
    return Float.floatToRawIntBits(threshold - value) >>> 31;
  }

  private static void store(float[] out, int at, float a, float b, float c, float d) {
    out[at] = a;
    out[at + 1] = b;
    out[at + 2] = c;
    out[at + 3] = d;
  }
}
