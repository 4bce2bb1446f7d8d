package dev.rehear.training.learn;

import static dev.rehear.core.engine.Forest.DEPTH;
import static dev.rehear.core.engine.Forest.LEAVES;

import dev.rehear.core.engine.Forest;
import dev.rehear.features.measures.FastMath;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;

/** One run of {@link ForestTrainer}. */
final class Boosting {
  private final ForestTrainer settings;
  private final TrainingTable table;
  private final Bins bins;
  private final int[] columns;
  private final float[] thresholds;
  private final float[] leaves;

  // For each row: its logit so far, the loss's two derivatives there, and its node in this tree.
  private final float[] logits;
  private final float[] slopes;
  private final float[] curvatures;
  private final byte[] nodes;

  private record Question(int column, int cut, double gain) {}

  Boosting(ForestTrainer settings, TrainingTable table, Set<String> ignored) {
    this.settings = settings;
    this.table = table;
    bins = new Bins(table, ignored);
    columns = new int[settings.trees() * DEPTH];
    thresholds = new float[settings.trees() * DEPTH];
    leaves = new float[settings.trees() * LEAVES];
    logits = new float[table.size()];
    slopes = new float[table.size()];
    curvatures = new float[table.size()];
    nodes = new byte[table.size()];
  }

  Forest run() {
    float prior = prior();
    Arrays.fill(logits, prior);
    Arrays.fill(leaves, 0, LEAVES, prior);
    for (int tree = 0; tree < settings.trees(); tree++) {
      differentiate();
      Arrays.fill(nodes, (byte) 0);
      for (int level = 0; level < DEPTH; level++) {
        addLevel(tree, level);
      }
      addLeaves(tree);
    }
    return new Forest(columns, thresholds, leaves);
  }

  /** The logit that fits best when no column is known, smoothed by one row of each kind. */
  private float prior() {
    int right = IntStream.range(0, table.size()).map(table::label).sum();
    float rowsInGroup = (table.size() + 1f) / (table.groups() + 1f);
    return FastMath.log((right + 1f) / (table.groups() - right + 1f) / rowsInGroup);
  }

  private void differentiate() {
    System.arraycopy(logits, 0, slopes, 0, logits.length);
    for (int group = 0; group < table.groups(); group++) {
      FastMath.choice(slopes, table.groupStart(group), table.groupStart(group + 1));
    }
    for (int row = 0; row < slopes.length; row++) {
      curvatures[row] = slopes[row] * (1 - slopes[row]);
      slopes[row] -= table.label(row);
    }
  }

  private void addLevel(int tree, int level) {
    Question best =
        IntStream.range(0, table.columns())
            .parallel()
            .mapToObj(column -> bestQuestion(column, 1 << level))
            .reduce((first, second) -> second.gain > first.gain ? second : first)
            .orElseThrow();
    if (best.cut < 0) {
      // No column tells any rows apart, so the level asks what no finite value answers with yes.
      thresholds[tree * DEPTH + level] = Float.MAX_VALUE;
      return;
    }
    columns[tree * DEPTH + level] = best.column;
    thresholds[tree * DEPTH + level] = bins.thresholds(best.column)[best.cut];
    byte[] cells = bins.column(best.column);
    for (int row = 0; row < nodes.length; row++) {
      nodes[row] |= (byte) (((best.cut - cells[row]) >>> 31) << level);
    }
  }

  /** The column's cut that gains most over all the nodes of a level; -1 if it has no cuts. */
  private Question bestQuestion(int column, int width) {
    int cuts = bins.thresholds(column).length;
    double[] sums = new double[2 * width * Bins.MOST];
    byte[] cells = bins.column(column);
    for (int row = 0; row < cells.length && cuts > 0; row++) {
      int at = 2 * (nodes[row] * Bins.MOST + cells[row]);
      sums[at] += slopes[row];
      sums[at + 1] += curvatures[row];
    }
    double[] gains = new double[cuts];
    for (int node = 0; node < width; node++) {
      int first = 2 * node * Bins.MOST;
      int last = first + 2 * cuts;
      for (int at = first + 2; at < last + 2; at++) {
        sums[at] += sums[at - 2];
      }
      for (int cut = 0, at = first; cut < cuts; cut++, at += 2) {
        gains[cut] +=
            gain(sums[at], sums[at + 1])
                + gain(sums[last] - sums[at], sums[last + 1] - sums[at + 1]);
      }
    }
    Question best = new Question(column, -1, -1);
    for (int cut = 0; cut < cuts; cut++) {
      best = gains[cut] > best.gain ? new Question(column, cut, gains[cut]) : best;
    }
    return best;
  }

  /** Twice what a Newton step takes off the loss of rows with these summed derivatives. */
  private double gain(double slope, double curvature) {
    return slope * slope / (curvature + settings.shrinkage());
  }

  private void addLeaves(int tree) {
    double[] slope = new double[LEAVES];
    double[] curvature = new double[LEAVES];
    for (int row = 0; row < nodes.length; row++) {
      slope[nodes[row]] += slopes[row];
      curvature[nodes[row]] += curvatures[row];
    }
    float[] steps = new float[LEAVES];
    for (int leaf = 0; leaf < LEAVES; leaf++) {
      steps[leaf] =
          (float) (-settings.rate() * slope[leaf] / (curvature[leaf] + settings.shrinkage()));
      leaves[tree * LEAVES + leaf] += steps[leaf];
    }
    for (int row = 0; row < nodes.length; row++) {
      logits[row] += steps[nodes[row]];
    }
  }
}
