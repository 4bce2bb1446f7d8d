package dev.rehear.training.papers.goals.rescoring;

import it.unimi.dsi.fastutil.floats.FloatList;

/** The sigmoid of Platt, "Probabilistic outputs for support vector machines". */
record Platt(float slope, float shift) {
  private static final int MOST_STEPS = 100;
  private static final double RIDGE = 1e-6;
  private static final double SETTLED = 1e-5;

  /** Newton's method could overshoot with longer steps. */
  private static final double LONGEST_STEP = 1;

  /** Maximises the likelihood of targets that are held back from 0 and 1 by one imagined sample. */
  static Platt fit(FloatList right, FloatList wrong) {
    double slope = 0;
    double shift = StrictMath.log((right.size() + 1.0) / (wrong.size() + 1.0));
    double moved = Double.POSITIVE_INFINITY;
    for (int step = 0; step < MOST_STEPS && moved > SETTLED; step++) {
      Sums sums = new Sums(slope, shift);
      sums.add(right, (right.size() + 1.0) / (right.size() + 2.0));
      sums.add(wrong, 1 / (wrong.size() + 2.0));
      double determinant = sums.squares * sums.weight - sums.margins * sums.margins;
      double toSlope = (sums.weight * sums.bySlope - sums.margins * sums.byShift) / determinant;
      double toShift = (sums.squares * sums.byShift - sums.margins * sums.bySlope) / determinant;
      moved = Math.max(Math.abs(toSlope), Math.abs(toShift));
      slope += toSlope / Math.max(1, moved / LONGEST_STEP);
      shift += toShift / Math.max(1, moved / LONGEST_STEP);
    }
    return new Platt((float) slope, (float) shift);
  }

  /** The log-likelihood's gradient and negative Hessian at one sigmoid. */
  private static final class Sums {
    private final double slope;
    private final double shift;
    private double bySlope;
    private double byShift;
    private double squares = RIDGE;
    private double margins;
    private double weight = RIDGE;

    Sums(double slope, double shift) {
      this.slope = slope;
      this.shift = shift;
    }

    void add(FloatList samples, double target) {
      for (int i = 0; i < samples.size(); i++) {
        double margin = samples.getFloat(i);
        double probability = 1 / (1 + StrictMath.exp(-slope * margin - shift));
        double variance = probability * (1 - probability);
        bySlope += (target - probability) * margin;
        byShift += target - probability;
        squares += variance * margin * margin;
        margins += variance * margin;
        weight += variance;
      }
    }
  }
}
