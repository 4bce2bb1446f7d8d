package dev.rehear.training.detectors;

import dev.rehear.features.measures.FastMath;
import dev.rehear.training.corpus.Example;
import java.util.List;

/**
 * Counts which features seldom come without a label. Left to descent alone, the many words around a
 * key word would together learn as much as that word does, and a concept with few examples would be
 * found by its examples' phrasing.
 */
final class KeyFeatures {
  /** What the counts' log-odds are multiplied by. More leaves descent less to add. */
  private static final float TRUST = 2;

  /** Each feature is supposed to have come this often without the label. More doubts rare ones. */
  private static final float UNSEEN = 3;

  /** How slowly a label learns from features that are far commoner than itself. */
  private static final float INERTIA = 20;

  private final int labels;
  private final float[] together;
  private final float[] ofFeature;
  private final float[] ofLabel;
  private float all;

  KeyFeatures(List<Observation> observations, int features, int labels) {
    this.labels = labels;
    together = new float[features * labels];
    ofFeature = new float[features];
    ofLabel = new float[labels];
    observations.forEach(this::count);
  }

  /** The first weight of a feature for a label. */
  float weight(int feature, int label) {
    float both = together[feature * labels + label];
    if (both == 0) {
      return 0;
    }
    float precision = both / (ofFeature[feature] + UNSEEN);
    float recall = both / ofLabel[label];
    return TRUST * precision * recall * Math.max(0, FastMath.log(precision * all / ofLabel[label]));
  }

  /**
   * The squared errors that it starts with. What most turns have serves as a bias, and has none.
   */
  float inertia(int feature, int label) {
    float excess = ofFeature[feature] / (ofLabel[label] + UNSEEN) - 1;
    return excess < 0 || ofFeature[feature] > all / 2 ? 0 : INERTIA * excess;
  }

  private void count(Observation observation) {
    int[] present =
        observation.example().targets().stream()
            .mapToInt(Example.Target::label)
            .distinct()
            .toArray();
    all += observation.weight();
    for (int label : present) {
      ofLabel[label] += observation.weight();
    }
    for (int i = 0; i < observation.ids().length; i++) {
      float mass = observation.weight() * observation.scales()[i] * observation.scales()[i];
      ofFeature[observation.ids()[i]] += mass;
      for (int label : present) {
        together[observation.ids()[i] * labels + label] += mass;
      }
    }
  }
}
