package dev.rehear.training.learn;

import java.util.Arrays;

/** One array of parameters under Adam, with weight decay. */
public final class Adam {
  private static final float MOMENTUM = 0.9f;
  private static final float MEMORY = 0.99f;

  public final float[] values;
  public final float[] gradient;
  private final float[] mean;
  private final float[] square;

  public Adam(int size) {
    values = new float[size];
    gradient = new float[size];
    mean = new float[size];
    square = new float[size];
  }

  /** Applies the gradient and clears it. */
  public void step(float rate, float decay) {
    // The tiny terms keep idle parameters out of the subnormal range, where arithmetic is slow.
    for (int i = 0; i < values.length; i++) {
      mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * gradient[i] + 1e-15f;
    }
    for (int i = 0; i < values.length; i++) {
      square[i] = MEMORY * square[i] + (1 - MEMORY) * gradient[i] * gradient[i] + 1e-8f;
    }
    for (int i = 0; i < values.length; i++) {
      values[i] -= rate * (mean[i] / (float) Math.sqrt(square[i]) + decay * values[i]);
    }
    Arrays.fill(gradient, 0);
  }
}
