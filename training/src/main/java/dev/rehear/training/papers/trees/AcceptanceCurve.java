package dev.rehear.training.papers.trees;

import dev.rehear.core.papers.trees.Intervals;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One measure's values for right and for wrong items. At each threshold, the curve is the share of
 * right items that it accepts less the share of wrong ones. It rises where wrong items predominate
 * and falls where right ones do, so the neutral interval is the plateau around its peak.
 */
final class AcceptanceCurve {
  /** The plateau is where the curve has this share of its peak. */
  private static final double PLATEAU = 0.8;

  private static final Intervals ALL_NEUTRAL = new Intervals(-Float.MAX_VALUE, Float.MAX_VALUE);

  private final FloatArrayList right = new FloatArrayList();
  private final FloatArrayList wrong = new FloatArrayList();

  /** Ignores an unknown value. */
  void add(float value, boolean isRight) {
    if (Float.isFinite(value)) {
      (isRight ? right : wrong).add(value);
    }
  }

  static AcceptanceCurve merge(List<AcceptanceCurve> curves) {
    AcceptanceCurve all = new AcceptanceCurve();
    for (AcceptanceCurve curve : curves) {
      all.right.addAll(curve.right);
      all.wrong.addAll(curve.wrong);
    }
    return all;
  }

  /** Everything is neutral if no threshold accepts a larger share of right items than of wrong. */
  Intervals intervals() {
    float[] rights = right.toFloatArray();
    float[] wrongs = wrong.toFloatArray();
    Arrays.sort(rights);
    Arrays.sort(wrongs);
    FloatArrayList thresholds = new FloatArrayList();
    FloatArrayList curve = new FloatArrayList();
    float peak = 0;
    for (int r = 0, w = 0; r < rights.length && wrongs.length > 0; ) {
      float threshold = w < wrongs.length ? Math.min(rights[r], wrongs[w]) : rights[r];
      float difference = w / (float) wrongs.length - r / (float) rights.length;
      thresholds.add(threshold);
      curve.add(difference);
      peak = Math.max(peak, difference);
      r = pass(rights, r, threshold);
      w = pass(wrongs, w, threshold);
    }
    if (peak == 0) {
      return ALL_NEUTRAL;
    }
    int first = 0;
    int last = curve.size() - 1;
    while (curve.getFloat(first) < PLATEAU * peak) {
      first++;
    }
    while (curve.getFloat(last) < PLATEAU * peak) {
      last--;
    }
    return new Intervals(thresholds.getFloat(first), thresholds.getFloat(last));
  }

  /** The first index from a given one whose value is above the threshold. */
  private static int pass(float[] sorted, int from, float threshold) {
    int index = from;
    while (index < sorted.length && sorted[index] <= threshold) {
      index++;
    }
    return index;
  }
}
