package dev.rehear.vectors.fitting;

import dev.rehear.training.vectors.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Ridge regression from a sentence's pieces to its vector, by conjugate gradients with a diagonal
 * preconditioner.
 */
final class Ridge {
  /** How hard each piece is drawn to its prior: harder trusts a rare word's few sentences less. */
  private static final float PENALTY = 0.5f;

  private static final int STEPS = 15;

  @SuppressWarnings("ArrayRecordComponent")
  private record Sentence(int[] pieces, float scale, float[] target, float weight) {}

  private final List<Sentence> sentences = new ArrayList<>();

  /** Asks that the sum of the pieces' vectors, times the scale, be the target. */
  void add(int[] pieces, float scale, float[] target, float weight) {
    sentences.add(new Sentence(pieces, scale, target, weight));
  }

  /** The vector of each piece. */
  float[][] fit(float[][] priors) {
    float[] diagonal = new float[priors.length];
    Arrays.fill(diagonal, PENALTY);
    for (Sentence sentence : sentences) {
      for (int piece : sentence.pieces) {
        diagonal[piece] += sentence.weight * sentence.scale * sentence.scale;
      }
    }
    float[][] vectors = Arrays.stream(priors).map(float[]::clone).toArray(float[][]::new);
    float[][] gradient = gradient(priors, 1);
    float[][] direction = new float[priors.length][priors[0].length];
    double before = Double.POSITIVE_INFINITY;
    for (int step = 0; step < STEPS; step++) {
      double size = 0;
      for (int p = 0; p < priors.length; p++) {
        size += Vectors.dot(gradient[p], gradient[p]) / diagonal[p];
      }
      for (int p = 0; p < priors.length; p++) {
        Vectors.add(direction[p], (float) (size / before - 1), direction[p]);
        Vectors.add(direction[p], -1 / diagonal[p], gradient[p]);
      }
      move(vectors, gradient, direction, size);
      before = size;
    }
    return vectors;
  }

  /** Goes to the least error along a direction, and brings the gradient up to date. */
  private void move(float[][] vectors, float[][] gradient, float[][] direction, double slope) {
    float[][] change = gradient(direction, 0);
    double curvature = 0;
    for (int p = 0; p < vectors.length; p++) {
      curvature += Vectors.dot(direction[p], Vectors.add(change[p], PENALTY, direction[p]));
    }
    for (int p = 0; p < vectors.length; p++) {
      Vectors.add(vectors[p], (float) (slope / curvature), direction[p]);
      Vectors.add(gradient[p], (float) (slope / curvature), change[p]);
    }
  }

  /** The gradient of the squared error, with the targets multiplied by 1 or by 0. */
  private float[][] gradient(float[][] vectors, float targets) {
    float[][] gradient = new float[vectors.length][vectors[0].length];
    for (Sentence sentence : sentences) {
      float[] error = Vectors.add(new float[vectors[0].length], -targets, sentence.target);
      for (int piece : sentence.pieces) {
        Vectors.add(error, sentence.scale, vectors[piece]);
      }
      for (int piece : sentence.pieces) {
        Vectors.add(gradient[piece], sentence.weight * sentence.scale, error);
      }
    }
    return gradient;
  }
}
