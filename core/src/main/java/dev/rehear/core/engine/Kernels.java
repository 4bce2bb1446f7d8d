package dev.rehear.core.engine;

/**
 * The inner loops, in a plain and a Vector API version. Both add the same products in the same
 * order, so they agree to the last bit and a model does not depend on which one trained it.
 */
public interface Kernels {
  /** Row lengths are padded to a multiple of this, which no vector exceeds. */
  int LANES = 16;

  /** The width of a weight matrix is a multiple of this. */
  int BLOCK = 2 * LANES;

  /** Rows are multiplied this many at a time. */
  int ROWS = 2;

  /** So many bytes add up within 16 bits. */
  int MOST_FACTORS = 256;

  /** The fastest version that this JVM can run, chosen once. */
  static Kernels best() {
    return KernelChoice.BEST;
  }

  static Kernels plain() {
    return new PlainKernels();
  }

  static int padded(int length) {
    return (length + LANES - 1) & -LANES;
  }

  static int paddedWidth(int width) {
    return (width + BLOCK - 1) & -BLOCK;
  }

  static int paddedRows(int rows) {
    return (rows + ROWS - 1) & -ROWS;
  }

  /** Whether these use the Vector API. */
  boolean vectorised();

  /** Which kernels these are and, for the plain ones, how to get the others. */
  String describe();

  /** Copies rows, putting each cell within its column's range and {@code unknown} for NaN. */
  void bound(float[] in, int rows, float[] unknown, float[] low, float[] high, float[] out);

  /**
   * Sets each row of {@code out} to {@code bias} plus that row of {@code in} times the matrix. Rows
   * up to {@link #paddedRows} may be read and written.
   *
   * @param inputs how many cells of each input row count, and the matrix's height
   * @param bias its length is the matrix's width
   */
  void multiply(
      float[] in,
      int stride,
      int rows,
      int inputs,
      float[] matrix,
      float[] bias,
      float[] out,
      int outOffset);

  /**
   * The dot product of weights with the positive part of the sums. The last {@link #LANES} cells of
   * {@code sums} are working space.
   */
  float rectifiedDot(float[] sums, int from, float[] weights, int offset, int width);

  /** Sets {@code out} to the sum of the chosen rows of a matrix, each times its scale. */
  void sumRows(float[] matrix, int width, int[] chosen, float[] scales, int count, float[] out);

  /**
   * Runs up to {@link #LANES} rows through the trees of a {@link Forest}.
   *
   * @param block the rows column by column, {@link #LANES} cells apart and without NaN; their sums
   *     are written as one more column
   * @param thresholds finite and never -0, so that a value is above one if their difference has a
   *     sign
   * @param leaves the bits of the leaves' scores
   * @param flips for each leaf, the bits in which its sibling on the first level differs
   */
  void sumTrees(
      float[] block,
      int width,
      int rows,
      int[] columns,
      float[] thresholds,
      int[] leaves,
      int[] flips);

  /**
   * Adds up some chosen rows of a matrix of unsigned bytes, each times its factor. A row is so many
   * groups of four bytes, and up to {@link #LANES} groups past its end may be read.
   *
   * @param factors those in use add up to {@link #MOST_FACTORS} at most
   * @param out four runs of {@link #padded} length. The first gains the sums of each group's first
   *     byte, and so on; their padding means nothing.
   */
  void addBytes(
      byte[] matrix, int groups, int[] chosen, int[] factors, int from, int to, int[] out);
}
