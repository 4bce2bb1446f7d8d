package dev.rehear.training.learn;

import java.util.function.IntToDoubleFunction;

/** Fits a logistic model of a few terms by Newton's method, under a Gaussian prior. */
public final class LogisticRegression {
  private static final int MOST_STEPS = 100;

  /** No step moves a row's logit further than this, or Newton's method could overshoot. */
  private static final double REACH = 3;

  /** A step that moves no logit further than this is the last. */
  private static final double SETTLED = 1e-3;

  private LogisticRegression() {}

  /**
   * The likeliest weights.
   *
   * @param terms a row for each case, with a 1 among them for a bias
   * @param targets each row's, from 0 to 1
   * @param usual the prior's mean, which is what no rows give
   * @param precision the prior's, above 0
   */
  public static double[] fit(
      double[][] terms, IntToDoubleFunction targets, double[] usual, double precision) {
    double[] weights = usual.clone();
    double moved = Double.POSITIVE_INFINITY;
    for (int step = 0; step < MOST_STEPS && moved > SETTLED; step++) {
      double[][] equations = equations(terms, targets, weights);
      for (int i = 0; i < weights.length; i++) {
        equations[i][i] += precision;
        equations[i][weights.length] += precision * (usual[i] - weights[i]);
      }
      double[] change = solve(equations);
      moved = 0;
      for (double[] row : terms) {
        moved = Math.max(moved, Math.abs(dot(change, row)));
      }
      for (int i = 0; i < weights.length; i++) {
        weights[i] += change[i] * Math.min(1, REACH / moved);
      }
    }
    return weights;
  }

  /** The loss's Hessian, with the negative gradient as a last column. */
  private static double[][] equations(
      double[][] terms, IntToDoubleFunction targets, double[] weights) {
    int size = weights.length;
    double[][] equations = new double[size][size + 1];
    for (int row = 0; row < terms.length; row++) {
      double[] x = terms[row];
      double probability = 1 / (1 + StrictMath.exp(-dot(weights, x)));
      for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++) {
          equations[i][j] += probability * (1 - probability) * x[i] * x[j];
        }
        equations[i][size] += (targets.applyAsDouble(row) - probability) * x[i];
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
