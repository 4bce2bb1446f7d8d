package dev.rehear.vectors.fitting;

import dev.rehear.core.engine.Kernels;
import dev.rehear.training.vectors.Vectors;
import dev.rehear.training.vectors.WordTable;
import java.util.Arrays;
import java.util.Random;

/** K-means by the cosine. */
final class Clusters {
  private static final int ROUNDS = 8;
  private static final int WIDTH = WordTable.WIDTH;

  private Clusters() {}

  /** The cluster of each vector. */
  static int[] of(float[][] vectors, int count) {
    float[][] points = Arrays.stream(vectors).map(Vectors::unit).toArray(float[][]::new);
    float[][] centres =
        new Random(count)
            .ints(0, points.length)
            .distinct()
            .limit(count)
            .mapToObj(i -> points[i])
            .toArray(float[][]::new);
    int[] clusters = nearest(points, centres);
    for (int round = 1; round < ROUNDS; round++) {
      float[][] sums = new float[count][WIDTH];
      for (int i = 0; i < points.length; i++) {
        Vectors.add(sums[clusters[i]], 1, points[i]);
      }
      clusters = nearest(points, Arrays.stream(sums).map(Vectors::unit).toArray(float[][]::new));
    }
    return clusters;
  }

  private static int[] nearest(float[][] points, float[][] centres) {
    int width = Kernels.paddedWidth(centres.length);
    float[] matrix = new float[WIDTH * width];
    for (int i = 0; i < centres.length * WIDTH; i++) {
      matrix[i % WIDTH * width + i / WIDTH] = centres[i / WIDTH][i % WIDTH];
    }
    int[] all = new int[WIDTH];
    Arrays.setAll(all, k -> k);
    float[] cosines = new float[width];
    int[] nearest = new int[points.length];
    for (int i = 0; i < points.length; i++) {
      Kernels.best().sumRows(matrix, width, all, points[i], WIDTH, cosines);
      for (int c = 1; c < centres.length; c++) {
        nearest[i] = cosines[c] > cosines[nearest[i]] ? c : nearest[i];
      }
    }
    return nearest;
  }
}
