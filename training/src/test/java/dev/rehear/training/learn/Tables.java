package dev.rehear.training.learn;

import dev.rehear.core.engine.Rows;
import dev.rehear.core.engine.Scorer;
import java.util.List;
import java.util.Random;

/** Small tables of two columns for the learners' tests. */
final class Tables {
  static final List<String> NAMES = List.of("a", "b");

  private Tables() {}

  /** Labelled 1 where the two columns differ in sign. */
  static TrainingTable xor(int rows) {
    Random random = new Random(1);
    TrainingTable table = new TrainingTable(NAMES);
    for (int row = 0; row < rows; row++) {
      float a = (float) random.nextGaussian();
      float b = (float) random.nextGaussian();
      table.add(a * b < 0 ? 1 : 0, a, b);
    }
    return table;
  }

  /** Adds the same row several times, of which so many are labelled 1. */
  static void repeat(TrainingTable table, int times, int right, float... row) {
    for (int i = 0; i < times; i++) {
      table.add(i < right ? 1 : 0, row);
    }
  }

  static float score(Scorer scorer, float a, float b) {
    Rows rows = new Rows(NAMES).resize(1);
    rows.set(0, 0, a);
    rows.set(0, 1, b);
    float[] score = new float[1];
    scorer.score(rows, score);
    return score[0];
  }
}
