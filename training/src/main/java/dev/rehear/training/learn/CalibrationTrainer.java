package dev.rehear.training.learn;

import dev.rehear.core.engine.Calibration;
import java.util.List;
import java.util.function.Function;

/**
 * Fits a {@link Calibration} by Newton's method. A prior draws it towards {@link
 * Calibration#identity}, which is what an empty table gives.
 */
public final class CalibrationTrainer {
  /** The precision of the Gaussian prior on each weight. */
  private static final double PRIOR = 2;

  private static final int MOST_STEPS = 100;

  /** No step moves a row's logit further than this, or Newton's method could overshoot. */
  private static final double REACH = 3;

  private static final double SETTLED = 1e-3;

  private CalibrationTrainer() {}

  /** Trains on a table with one column for each score, labelled 1 for right and 0 for wrong. */
  public static Calibration train(TrainingTable table) {
    double[][] terms = terms(table);
    double[] usual = new double[1 + 2 * table.columns()];
    usual[1] = 1;
    usual[2] = 1;
    double[] weights = usual.clone();
    double moved = Double.POSITIVE_INFINITY;
    for (int step = 0; step < MOST_STEPS && moved > SETTLED; step++) {
      double[] change = solve(equations(table, terms, weights, usual));
      moved = 0;
      for (double[] row : terms) {
        moved = Math.max(moved, Math.abs(dot(change, row)));
      }
      for (int i = 0; i < weights.length; i++) {
        weights[i] += change[i] * Math.min(1, REACH / moved);
      }
    }
    float[] rounded = new float[weights.length];
    for (int i = 0; i < weights.length; i++) {
      rounded[i] = (float) weights[i];
    }
    return new Calibration(rounded);
  }

  /** The same on one of the tables that each part holds. */
  public static <P> Calibration train(List<P> parts, Function<P, TrainingTable> table) {
    return train(TrainingTable.concat(parts, table));
  }

  private static double[][] terms(TrainingTable table) {
    double[][] terms = new double[table.size()][1 + 2 * table.columns()];
    for (int row = 0; row < table.size(); row++) {
      terms[row][0] = 1;
      for (int column = 0; column < table.columns(); column++) {
        terms[row][1 + 2 * column] = Calibration.low(table.get(row, column));
        terms[row][2 + 2 * column] = Calibration.high(table.get(row, column));
      }
    }
    return terms;
  }

  /** The loss's Hessian, with the negative gradient as a last column. */
  private static double[][] equations(
      TrainingTable table, double[][] terms, double[] weights, double[] usual) {
    int size = weights.length;
    double[][] equations = new double[size][size + 1];
    for (int i = 0; i < size; i++) {
      equations[i][i] = PRIOR;
      equations[i][size] = PRIOR * (usual[i] - weights[i]);
    }
    for (int row = 0; row < terms.length; row++) {
      double[] x = terms[row];
      double probability = 1 / (1 + StrictMath.exp(-dot(weights, x)));
      for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++) {
          equations[i][j] += probability * (1 - probability) * x[i] * x[j];
        }
        equations[i][size] += (table.label(row) - probability) * x[i];
      }
    }
    return equations;
  }

  /**
   * Gauss-Jordan elimination, which needs no pivoting since the prior keeps the matrix definite.
   */
  private static double[] solve(double[][] equations) {
    int size = equations.length;
    for (int pivot = 0; pivot < size; pivot++) {
      for (int i = 0; i < size; i++) {
        double factor = i == pivot ? 0 : equations[i][pivot] / equations[pivot][pivot];
        for (int j = pivot; j <= size; j++) {
          equations[i][j] -= factor * equations[pivot][j];
        }
      }
    }
    double[] solution = new double[size];
    for (int i = 0; i < size; i++) {
      solution[i] = equations[i][size] / equations[i][i];
    }
    return solution;
  }

  private static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }
}
