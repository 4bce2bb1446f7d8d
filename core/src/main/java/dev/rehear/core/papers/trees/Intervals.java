package dev.rehear.core.papers.trees;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * Turns one measure into a label: low, neutral or high.
 *
 * @param neutralFrom values under this are low
 * @param highFrom values from this on are high
 */
public record Intervals(float neutralFrom, float highFrom) {
  public static final float LOW = 0;
  public static final float NEUTRAL = 1;
  public static final float HIGH = 2;

  static final int LABELS = 3;

  static Intervals read(ModelInput in) {
    return new Intervals(in.readFloat(), in.readFloat());
  }

  void write(ModelOutput out) {
    out.writeFloat(neutralFrom);
    out.writeFloat(highFrom);
  }

  /** The label as a cell of a row; NaN for an unknown value. */
  public float label(float value) {
    if (Float.isNaN(value)) {
      return value;
    }
    return value < neutralFrom ? LOW : value < highFrom ? NEUTRAL : HIGH;
  }
}
