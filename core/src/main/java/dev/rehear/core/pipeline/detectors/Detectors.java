package dev.rehear.core.pipeline.detectors;

import dev.rehear.core.engine.Kernels;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.ngrams.NgramIndex;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import org.jspecify.annotations.Nullable;

/**
 * One row of weights for each feature, and in it one output for each label, one for "means
 * nothing", and one for each goal. The goals' outputs also take the frame's labels as inputs, so a
 * goal is learned from the concepts where it follows from them, and from the words where not.
 */
public final class Detectors {
  /** A weight is stored as a byte, in steps of this size. */
  static final float STEP = 1f / 24;

  /** The largest weight that can be stored. */
  private static final float LARGEST = Byte.MAX_VALUE * STEP;

  private final NgramIndex features;
  private final WeightRows rows;
  private final @Nullable GoalClassifier classifier;

  private Detectors(NgramIndex features, WeightRows rows, @Nullable GoalClassifier classifier) {
    this.features = features;
    this.rows = rows;
    this.classifier = classifier;
  }

  /** Rounds trained weights, one padded row for each feature, to what the file can hold. */
  public static Detectors of(Schema schema, NgramIndex features, float[] weights) {
    int outputs = outputs(schema);
    int width = Kernels.paddedWidth(outputs);
    byte[] levels = new byte[features.size() * outputs];
    for (int i = 0; i < levels.length; i++) {
      float weight = weights[i / outputs * width + i % outputs];
      levels[i] = (byte) Math.round(Math.max(-LARGEST, Math.min(LARGEST, weight)) / STEP);
    }
    return new Detectors(features, WeightRows.of(levels, outputs), null);
  }

  public static Detectors read(ModelInput in, Lexicon lexicon) {
    NgramIndex features = NgramIndex.read(in, lexicon);
    return new Detectors(
        features, WeightRows.read(in, features.size(), outputs(lexicon.schema())), null);
  }

  /** The same detectors, whose goals are blended with a classifier's. That is stored apart. */
  public Detectors with(@Nullable GoalClassifier other) {
    return new Detectors(features, rows, other);
  }

  public void write(ModelOutput out) {
    features.write(out);
    rows.write(out);
  }

  /** The output that says the turn means nothing. The labels' outputs come before it. */
  public static int meaninglessOutput(Schema schema) {
    return schema.labels();
  }

  public static int firstGoalOutput(Schema schema) {
    return schema.labels() + 1;
  }

  public static int outputs(Schema schema) {
    return firstGoalOutput(schema) + schema.goals().size();
  }

  public NgramIndex features() {
    return features;
  }

  public @Nullable GoalClassifier classifier() {
    return classifier;
  }

  WeightRows rows() {
    return rows;
  }
}
