package dev.rehear.training.vectors;

/** Arithmetic on vectors of equal length. */
public final class Vectors {
  private Vectors() {}

  public static float dot(float[] a, float[] b) {
    float sum = 0;
    for (int k = 0; k < a.length; k++) {
      sum += a[k] * b[k];
    }
    return sum;
  }

  /** Adds a multiple of a vector to a sum, and returns that sum. */
  public static float[] add(float[] sum, float factor, float[] vector) {
    for (int k = 0; k < sum.length; k++) {
      sum[k] += factor * vector[k];
    }
    return sum;
  }

  /** A new vector of length 1 in the same direction, or 0 for 0. */
  public static float[] unit(float[] vector) {
    float length = (float) Math.sqrt(dot(vector, vector));
    return add(new float[vector.length], length == 0 ? 0 : 1 / length, vector);
  }
}
