package dev.rehear.training.detectors;

import dev.rehear.features.ngrams.NgramBag;
import dev.rehear.training.corpus.Example;

/** One bag of features with its example, and how much it counts in training. */
@SuppressWarnings("ArrayRecordComponent")
record Observation(Example example, int[] ids, float[] scales, float weight) {
  static Observation of(Example example, NgramBag bag, float weight) {
    return new Observation(example, bag.copyIds(), bag.copyScales(), weight);
  }
}
