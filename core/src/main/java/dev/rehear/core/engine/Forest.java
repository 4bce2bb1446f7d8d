package dev.rehear.core.engine;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.Arrays;

/**
 * A sum of oblivious trees. All nodes of one level ask whether the same column is above the same
 * threshold, which an unknown value never is. A tree's answers are thus the bits of its leaf's
 * number, the first level's lowest, and many rows go through it side by side without a branch.
 */
public final class Forest implements StoredScorer {
  /** The number of levels in each tree. The kernels are written out for it. */
  public static final int DEPTH = 4;

  /** The number of leaves in each tree. */
  public static final int LEAVES = 1 << DEPTH;

  private static final Kernels KERNELS = Kernels.best();

  private final int[] columns;
  private final float[] thresholds;
  private final float[] leaves;
  private final int[] leafBits;
  private final int[] flips;

  /**
   * Takes the arrays over. Tree after tree, they hold {@link #DEPTH} columns, as many thresholds,
   * and {@link #LEAVES} scores.
   */
  public Forest(int[] columns, float[] thresholds, float[] leaves) {
    this.columns = columns;
    this.thresholds = thresholds;
    this.leaves = leaves;
    leafBits = new int[leaves.length];
    Arrays.setAll(leafBits, leaf -> Float.floatToRawIntBits(leaves[leaf]));
    flips = new int[leaves.length];
    Arrays.setAll(flips, leaf -> leafBits[leaf] ^ leafBits[leaf ^ 1]);
    for (int i = 0; i < thresholds.length; i++) {
      thresholds[i] += 0f; // turns -0 into 0, as the kernels need
    }
  }

  /** Reads a forest over rows with so many columns. */
  public static Forest read(ModelInput in, int inputs) {
    int[] columns = in.readInts(0, inputs - 1);
    ModelInput.check(columns.length % DEPTH == 0, "a forest has a ragged tree");
    float[] thresholds = in.readFloats(columns.length);
    float[] leaves = in.readFloats((long) (columns.length / DEPTH) * LEAVES);
    return new Forest(columns, thresholds, leaves);
  }

  @Override
  public void write(ModelOutput out) {
    out.writeInts(columns);
    out.writeFloats(thresholds);
    out.writeFloats(leaves);
  }

  public int trees() {
    return columns.length / DEPTH;
  }

  public int column(int tree, int level) {
    return columns[tree * DEPTH + level];
  }

  public float threshold(int tree, int level) {
    return thresholds[tree * DEPTH + level];
  }

  public float leaf(int tree, int leaf) {
    return leaves[tree * LEAVES + leaf];
  }

  /** Writes a logit for each row. */
  @Override
  public void score(Rows rows, float[] scores) {
    score(KERNELS, rows, scores);
  }

  void score(Kernels kernels, Rows rows, float[] scores) {
    int width = rows.columns();
    int sums = width * Kernels.LANES;
    float[] cells = rows.cells();
    float[] block = rows.scratch(sums + Kernels.LANES);
    for (int first = 0; first < rows.size(); first += Kernels.LANES) {
      int count = Math.min(Kernels.LANES, rows.size() - first);
      for (int row = 0; row < count; row++) {
        int from = (first + row) * rows.stride();
        for (int column = 0; column < width; column++) {
          float cell = cells[from + column];
          block[column * Kernels.LANES + row] = Float.isNaN(cell) ? Float.NEGATIVE_INFINITY : cell;
        }
      }
      kernels.sumTrees(block, width, count, columns, thresholds, leafBits, flips);
      System.arraycopy(block, sums, scores, first, count);
    }
  }
}
