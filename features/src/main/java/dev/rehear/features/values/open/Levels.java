package dev.rehear.features.values.open;

import java.util.Arrays;

/**
 * Weights as whole numbers of steps, four to a long, so that one addition sums four and a table
 * gives their exponentials. A <i>cell</i> is one lane of an array of such longs.
 */
public final class Levels {
  /** What one level is worth, in nats. */
  public static final float STEP = 1f / 32;

  private static final int LANE_BITS = 2;

  static final int LANES = 1 << LANE_BITS;

  /** A sum's lanes start in the middle of their range, so that none borrows from the next. */
  static final long ZEROS = 0x8000_8000_8000_8000L;

  private static final int ZERO = (char) ZEROS;

  /** A level beyond 40 nats counts as that, which keeps the products of weights finite. */
  private static final int RANGE = (int) (40 / STEP);

  private static final double[] EXPONENTIALS = new double[2 * RANGE + 1];

  static {
    Arrays.setAll(EXPONENTIALS, i -> StrictMath.exp((i - RANGE) * STEP));
  }

  private Levels() {}

  /** Sets a cell to the level nearest to a weight. */
  public static void set(long[] cells, int cell, float weight) {
    int level = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(weight / STEP)));
    long others = cells[longOf(cell)] & ~inLane(Character.MAX_VALUE, cell);
    cells[longOf(cell)] = others | inLane(ZERO + level, cell);
  }

  /** The place of the long that holds a cell. */
  static int longOf(int cell) {
    return cell >> LANE_BITS;
  }

  static int get(long[] cells, int cell) {
    return get(cells, 0, cell);
  }

  /** The same with the cells counted from one of the longs, which is quick for a constant cell. */
  static int get(long[] cells, int origin, int cell) {
    return (char) (cells[origin + longOf(cell)] >>> shift(cell)) - ZERO;
  }

  /** What adds a level to a cell's long. */
  static long inLane(int level, int cell) {
    return (long) level << shift(cell);
  }

  private static int shift(int cell) {
    return (cell & (LANES - 1)) * Short.SIZE;
  }

  static double exp(int level) {
    return EXPONENTIALS[Math.max(0, Math.min(2 * RANGE, level + RANGE))];
  }
}
