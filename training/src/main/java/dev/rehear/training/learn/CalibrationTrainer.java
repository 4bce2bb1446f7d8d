package dev.rehear.training.learn;

import dev.rehear.core.engine.Calibration;
import java.util.List;
import java.util.function.Function;

/**
 * Fits a {@link Calibration} by logistic regression. A prior draws it towards {@link
 * Calibration#identity}, which is what an empty table gives.
 */
public final class CalibrationTrainer {
  /**
   * The precision of the Gaussian prior on each weight. More steadies a small table, and bends a
   * large one less.
   */
  private static final double PRIOR = 2;

  private CalibrationTrainer() {}

  /** Trains on a table with one column for each score, labelled 1 for right and 0 for wrong. */
  public static Calibration train(TrainingTable table) {

    double[] usual = new double[1 + 2 * table.columns()];
    usual[1] = 1;
    usual[2] = 1;
    double[] weights = LogisticRegression.fit(terms(table), table::label, usual, PRIOR);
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
}
