package dev.rehear.training.detectors;

/** The update rule of the sparse models, whose rare features need longer steps than common ones. */
public final class AdaGrad {
  private AdaGrad() {}

  /**
   * What to take from a weight.
   *
   * @param squares the sum of its squared gradients, this one included
   * @param caution shortens its first steps
   */
  public static float step(float rate, float gradient, float squares, float caution) {
    return rate * gradient / (float) Math.sqrt(squares + caution);
  }
}
