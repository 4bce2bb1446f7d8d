package dev.rehear.core.engine;

import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Kernels on the Vector API, using only operations that JDK 17 compiles to instructions. Its
 * compiler allocates the last vectors of a method that has too many, so these must not grow.
 */
final class VectorKernels implements Kernels {
  private static final VectorSpecies<Float> SPECIES =
      FloatVector.SPECIES_PREFERRED.length() > LANES
          ? FloatVector.SPECIES_512
          : FloatVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INTS = SPECIES.withLanes(int.class);

  private static final VectorSpecies<Byte> BYTES = SPECIES.withLanes(byte.class);
  private static final Class<? extends FloatVector> FLOAT_CLASS =
      SPECIES.vectorType().asSubclass(FloatVector.class);
  private static final int STEP = SPECIES.length();
  private static final int EVEN_BYTES = 0x00FF_00FF;

  @Override
  public boolean vectorised() {
    return SPECIES.vectorBitSize() >= 128;
  }

  @Override
  public String describe() {
    return "Vector API, " + SPECIES.vectorBitSize() + " bits";
  }

  @Override
  public void bound(float[] in, int rows, float[] unknown, float[] low, float[] high, float[] out) {
    int stride = unknown.length;
    for (int c = 0; c < stride; c += STEP) {
      FloatVector fallback = fromArray(SPECIES, unknown, c);
      FloatVector least = fromArray(SPECIES, low, c);
      FloatVector most = fromArray(SPECIES, high, c);
      for (int row = 0; row < rows; row++) {
        FloatVector x = fromArray(SPECIES, in, row * stride + c);
        fallback
            .blend(x, x.compare(VectorOperators.EQ, x))
            .blend(least, x.compare(VectorOperators.LT, least))
            .blend(most, x.compare(VectorOperators.GT, most))
            .intoArray(out, row * stride + c);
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
    for (int row = 0; row < rows; row += ROWS) {
      for (int j = 0; j < width; j += 2 * STEP) {
        multiplyBlock(
            in, row * stride, stride, inputs, matrix, bias, j, out, outOffset + row * width + j);
      }
    }
  }

  /** Two rows by two vectors: four independent sums keep the adders busy. */
  private static void multiplyBlock(
      float[] in,
      int from,
      int stride,
      int inputs,
      float[] matrix,
      float[] bias,
      int column,
      float[] out,
      int to) {
    int width = bias.length;
    FloatVector a0 = fromArray(SPECIES, bias, column);
    FloatVector b0 = fromArray(SPECIES, bias, column + STEP);
    FloatVector a1 = a0;
    FloatVector b1 = b0;
    for (int i = 0; i < inputs; i++) {
      FloatVector left = fromArray(SPECIES, matrix, i * width + column);
      FloatVector right = fromArray(SPECIES, matrix, i * width + column + STEP);
      FloatVector x0 = FloatVector.broadcast(SPECIES, in[from + i]);
      FloatVector x1 = FloatVector.broadcast(SPECIES, in[from + stride + i]);
      a0 = a0.add(x0.mul(left));
      b0 = b0.add(x0.mul(right));
      a1 = a1.add(x1.mul(left));
      b1 = b1.add(x1.mul(right));
    }
    a0.intoArray(out, to);
    b0.intoArray(out, to + STEP);
    a1.intoArray(out, to + width);
    b1.intoArray(out, to + width + STEP);
  }

  @Override
  public float rectifiedDot(float[] sums, int from, float[] weights, int offset, int width) {
    int spare = sums.length - LANES;
    float total = 0;
    for (int block = 0; block < width; block += BLOCK) {
      for (int j = 0; j < LANES; j += STEP) {
        FloatVector a = fromArray(SPECIES, sums, from + block + j);
        FloatVector b = fromArray(SPECIES, sums, from + block + j + LANES);
        a.add(a.abs())
            .mul(fromArray(SPECIES, weights, offset + block + j))
            .add(b.add(b.abs()).mul(fromArray(SPECIES, weights, offset + block + j + LANES)))
            .intoArray(sums, spare + j);
      }
      // Not reduceLanes, whose order of adding is unspecified.
      total +=
          (quad(sums, spare) + quad(sums, spare + 4))
              + (quad(sums, spare + 8) + quad(sums, spare + 12));
    }
    return total / 2;
  }

  private static float quad(float[] terms, int at) {
    return (terms[at] + terms[at + 1]) + (terms[at + 2] + terms[at + 3]);
  }

  @Override
  public void sumRows(
      float[] matrix, int width, int[] chosen, float[] scales, int count, float[] out) {
    for (int j = 0; j < width; j += 2 * STEP) {
      FloatVector left = FloatVector.zero(SPECIES);
      FloatVector right = left;
      for (int i = 0; i < count; i++) {
        FloatVector x = FloatVector.broadcast(SPECIES, scales[i]);
        int w = chosen[i] * width + j;
        left = left.add(x.mul(fromArray(SPECIES, matrix, w)));
        right = right.add(x.mul(fromArray(SPECIES, matrix, w + STEP)));
      }
      left.intoArray(out, j);
      right.intoArray(out, j + STEP);
    }
  }

  @Override
  public void addBytes(
      byte[] matrix, int groups, int[] chosen, int[] factors, int from, int to, int[] out) {
    int run = Kernels.padded(groups);
    for (int j = 0; j < groups; j += STEP) {
      IntVector all = IntVector.zero(INTS);
      IntVector odd = all;
      for (int i = from; i < to; i++) {
        IntVector factor = IntVector.broadcast(INTS, factors[i]);
        IntVector fours =
            ByteVector.fromArray(BYTES, matrix, Integer.BYTES * (chosen[i] * groups + j))
                .reinterpretAsInts();
        all = all.add(factor.mul(fours));
        odd = odd.add(factor.mul(fours.lanewise(LSHR, Byte.SIZE).and(EVEN_BYTES)));
      }
      // A loop, since twice as many vectors would be too many.
      IntVector halves = all.sub(odd.lanewise(LSHL, Byte.SIZE));
      for (int at = j; at < 2 * run; at += run) {
        IntVector.fromArray(INTS, out, at).add(halves.and(Character.MAX_VALUE)).intoArray(out, at);
        IntVector.fromArray(INTS, out, 2 * run + at)
            .add(halves.lanewise(LSHR, Short.SIZE))
            .intoArray(out, 2 * run + at);
        halves = odd;
      }
    }
  }

  /**
   * Each level's answers halve the leaves that a lane can still reach. An answer is a difference's
   * sign spread over its lane, since JDK 17 converts a mask anew each time it is used. This is one
   * method because a vector that crosses a call which the compiler did not inline is allocated.
   */
  @Override
  public void sumTrees(
      float[] block,
      int width,
      int rows,
      int[] columns,
      float[] thresholds,
      int[] leaves,
      int[] flips) {
    for (int row = 0; row < rows; row += STEP) {
      int sums = width * LANES + row;
      FloatVector.zero(SPECIES).intoArray(block, sums);
      for (int split = 0; split < columns.length; split += Forest.DEPTH) {
        IntVector first =
            FloatVector.broadcast(SPECIES, thresholds[split])
                .sub(fromArray(SPECIES, block, columns[split] * LANES + row))
                .reinterpretAsInts()
                .lanewise(ASHR, 31);
        IntVector second =
            FloatVector.broadcast(SPECIES, thresholds[split + 1])
                .sub(fromArray(SPECIES, block, columns[split + 1] * LANES + row))
                .reinterpretAsInts()
                .lanewise(ASHR, 31);
        IntVector third =
            FloatVector.broadcast(SPECIES, thresholds[split + 2])
                .sub(fromArray(SPECIES, block, columns[split + 2] * LANES + row))
                .reinterpretAsInts()
                .lanewise(ASHR, 31);
        IntVector fourth =
            FloatVector.broadcast(SPECIES, thresholds[split + 3])
                .sub(fromArray(SPECIES, block, columns[split + 3] * LANES + row))
                .reinterpretAsInts()
                .lanewise(ASHR, 31);
        int at = split * (Forest.LEAVES / Forest.DEPTH);
        IntVector from0 = first.and(flips[at]).lanewise(XOR, leaves[at]);
        IntVector from2 = first.and(flips[at + 2]).lanewise(XOR, leaves[at + 2]);
        IntVector from4 = first.and(flips[at + 4]).lanewise(XOR, leaves[at + 4]);
        IntVector from6 = first.and(flips[at + 6]).lanewise(XOR, leaves[at + 6]);
        IntVector from8 = first.and(flips[at + 8]).lanewise(XOR, leaves[at + 8]);
        IntVector from10 = first.and(flips[at + 10]).lanewise(XOR, leaves[at + 10]);
        IntVector from12 = first.and(flips[at + 12]).lanewise(XOR, leaves[at + 12]);
        IntVector from14 = first.and(flips[at + 14]).lanewise(XOR, leaves[at + 14]);
        IntVector low =
            from0
                .bitwiseBlend(from2, second)
                .bitwiseBlend(from4.bitwiseBlend(from6, second), third);
        IntVector high =
            from8
                .bitwiseBlend(from10, second)
                .bitwiseBlend(from12.bitwiseBlend(from14, second), third);
        // Without the cast, or with the sum kept in a variable, JDK 17 may allocate it.
        FLOAT_CLASS
            .cast(
                fromArray(SPECIES, block, sums)
                    .add(low.bitwiseBlend(high, fourth).reinterpretAsFloats()))
            .intoArray(block, sums);
      }
    }
  }
}
