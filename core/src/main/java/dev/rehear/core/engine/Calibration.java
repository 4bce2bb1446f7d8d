package dev.rehear.core.engine;

import dev.rehear.features.measures.FastMath;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * Turns a few scores between 0 and 1 into the probability that a result is right. It is a logistic
 * model over log p and -log(1 - p) of each score, so it can bend either end of a scale on its own.
 * An unknown score adds nothing. Immutable.
 */
public final class Calibration {
  /** Keeps the logarithms finite at 0 and 1, and a score near either from outweighing the rest. */
  private static final float MARGIN = 1e-4f;

  private final float[] weights;

  /**
   * Takes the array over: the bias, then the weights of {@link #low} and {@link #high} by turns.
   */
  public Calibration(float[] weights) {
    this.weights = weights;
  }

  /** Gives back the first of so many scores, as good as unchanged. */
  public static Calibration identity(int scores) {
    float[] weights = new float[1 + 2 * scores];
    weights[1] = 1;
    weights[2] = 1;
    return new Calibration(weights);
  }

  public static Calibration read(ModelInput in, int scores) {
    return new Calibration(in.readFloats(1 + 2L * scores));
  }

  public void write(ModelOutput out) {
    out.writeFloats(weights);
  }

  /** The term of a score that changes most near 0. */
  public static float low(float score) {
    return Float.isNaN(score) ? 0 : FastMath.log(FastMath.max(0, score) + MARGIN);
  }

  /** The term of a score that changes most near 1. */
  public static float high(float score) {
    return -low(1 - score);
  }

  /** The probability for as many scores as this was made for. Allocates nothing. */
  public float probability(float[] scores) {
    float logit = weights[0];
    for (int i = 0; i < scores.length; i++) {
      logit += weights[1 + 2 * i] * low(scores[i]) + weights[2 + 2 * i] * high(scores[i]);
    }
    return FastMath.sigmoid(logit);
  }
}
