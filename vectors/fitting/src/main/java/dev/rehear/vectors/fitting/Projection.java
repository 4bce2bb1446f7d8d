package dev.rehear.vectors.fitting;

import dev.rehear.training.vectors.Vectors;
import java.util.Arrays;
import java.util.List;

/** Shortens vectors to their main directions, which it finds by subspace iteration. */
final class Projection {
  private static final int ROUNDS = 25;

  private final float[][] basis;

  /** Finds so many directions at right angles, along which the samples are longest. */
  Projection(List<float[]> samples, int directions) {
    int width = samples.get(0).length;
    float[][] moments = new float[width][width];
    for (float[] sample : samples) {
      for (int k = 0; k < width; k++) {
        Vectors.add(moments[k], sample[k], sample);
      }
    }
    basis = samples.subList(0, directions).toArray(float[][]::new);
    for (int round = 0; round < ROUNDS; round++) {
      for (int d = 0; d < directions; d++) {
        basis[d] = apartFromFirst(d, product(moments, basis[d]));
      }
    }
  }

  float[] of(float[] vector) {
    return product(basis, vector);
  }

  /** What is left of a vector at right angles to the first directions, with length 1. */
  private float[] apartFromFirst(int directions, float[] vector) {
    for (float[] earlier : Arrays.copyOf(basis, directions)) {
      Vectors.add(vector, -Vectors.dot(vector, earlier), earlier);
    }
    return Vectors.unit(vector);
  }

  private static float[] product(float[][] matrix, float[] vector) {
    float[] product = new float[matrix.length];
    for (int row = 0; row < matrix.length; row++) {
      product[row] = Vectors.dot(matrix[row], vector);
    }
    return product;
  }
}
