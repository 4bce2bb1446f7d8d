package dev.rehear.training.partial;

import dev.rehear.core.pipeline.live.PartialModel;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.training.detectors.AdaGrad;
import dev.rehear.training.partial.Beginnings.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The two logistic models of a {@link PartialModel}, fitted together by maximum likelihood. */
final class PartialFit {
  /** More passes, or longer steps, fit rare endings better and grow too sure of them. */
  private static final int LEAST_EPOCHS = 3;

  /** A small corpus gets up to so many, for about this many steps in all. */
  private static final int MOST_EPOCHS = 10;

  private static final int STEPS = 100_000;

  private static final float RATE = 0.1f;

  /** Shortens a weight's first steps, so that a cue met a few times has little say. */
  private static final float LASTING_CAUTION = 1;

  /** With less, a few typed examples teach that doubtful frames tend to come true. */
  private static final float ARRIVING_CAUTION = 100;

  /** Keeps the slope of a confident mistake finite. */
  private static final float LEAST_LIKELIHOOD = 1e-6f;

  /** A row with the number of each cue's weight, or -1 if it has none. */
  @SuppressWarnings("ArrayRecordComponent")
  record Numbered(Row row, int[] indexes) {
    static Numbered of(Row row, KeyIndex keys) {
      int[] indexes = new int[row.keys().length];
      Arrays.setAll(indexes, cue -> keys.indexOf(row.keys()[cue]));
      return new Numbered(row, indexes);
    }
  }

  private final KeyIndex keys;
  private final Logistic lasting;
  private final Logistic arriving;

  PartialFit(List<Numbered> given, KeyIndex keys, long seed) {
    this.keys = keys;
    lasting = new Logistic(keys.size(), 0, LASTING_CAUTION);
    arriving = new Logistic(keys.size(), PartialModel.SELDOM, ARRIVING_CAUTION);
    List<Numbered> rows = new ArrayList<>(given);
    Random random = new Random(seed);
    int epochs = Math.max(LEAST_EPOCHS, Math.min(MOST_EPOCHS, STEPS / (rows.size() + 1)));
    for (int epoch = 0; epoch < epochs; epoch++) {
      Collections.shuffle(rows, random);
      rows.forEach(this::learn);
    }
  }

  float forecast(Row row) {
    Numbered numbered = Numbered.of(row, keys);
    return mix(row, lasting.probability(numbered), arriving.probability(numbered));
  }

  PartialModel toModel(KeyIndex fullShapes, float accept) {
    return new PartialModel(fullShapes, keys, lasting.weights, arriving.weights, accept);
  }

  private void learn(Numbered numbered) {
    Row row = numbered.row;
    float lasts = lasting.probability(numbered);
    float arrives = arriving.probability(numbered);
    float forecast = mix(row, lasts, arrives);
    float likelihood = Math.max(LEAST_LIKELIHOOD, row.right() ? forecast : 1 - forecast);
    float slope = (row.right() ? -1 : 1) / likelihood;
    lasting.step(numbered, slope * row.confidence() * lasts * (1 - lasts));
    arriving.step(numbered, slope * (1 - row.confidence()) * arrives * (1 - arrives));
  }

  private static float mix(Row row, float lasts, float arrives) {
    return row.confidence() * lasts + (1 - row.confidence()) * arrives;
  }

  private static final class Logistic {
    final float[] weights;
    private final float[] squares;
    private final float offset;
    private final float caution;

    Logistic(int size, float offset, float caution) {
      weights = new float[size];
      squares = new float[size];
      this.offset = offset;
      this.caution = caution;
    }

    float probability(Numbered numbered) {
      float logit = offset;
      for (int cue = 0; cue < numbered.indexes.length; cue++) {
        int index = numbered.indexes[cue];
        logit += index < 0 ? 0 : weights[index] * numbered.row.values()[cue];
      }
      return FastMath.sigmoid(logit);
    }

    void step(Numbered numbered, float slope) {
      for (int cue = 0; cue < numbered.indexes.length; cue++) {
        int index = numbered.indexes[cue];
        if (index >= 0) {
          float gradient = slope * numbered.row.values()[cue];
          squares[index] += gradient * gradient;
          weights[index] -= AdaGrad.step(RATE, gradient, squares[index], caution);
        }
      }
    }
  }
}
