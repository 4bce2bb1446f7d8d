package dev.rehear.training;

import java.util.List;
import java.util.stream.IntStream;

/** Confidences beside how often they came true, in ten bins of equal width. */
final class CalibrationBins {
  static final int BINS = 10;

  private final int[] sizes = new int[BINS];
  private final int[] rights = new int[BINS];
  private final double[] confidences = new double[BINS];

  static int binOf(double confidence) {
    return Math.min(BINS - 1, (int) (confidence * BINS));
  }

  void add(double confidence, boolean right) {
    int bin = binOf(confidence);
    sizes[bin]++;
    rights[bin] += right ? 1 : 0;
    confidences[bin] += confidence;
  }

  void add(CalibrationBins other) {
    for (int bin = 0; bin < BINS; bin++) {
      sizes[bin] += other.sizes[bin];
      rights[bin] += other.rights[bin];
      confidences[bin] += other.confidences[bin];
    }
  }

  /** The expected calibration error; NaN if nothing was added. */
  double error() {
    double gaps = 0;
    long total = 0;
    for (int bin = 0; bin < BINS; bin++) {
      gaps += Math.abs(confidences[bin] - rights[bin]);
      total += sizes[bin];
    }
    return gaps / total;
  }

  List<Evaluation.Bin> toList() {
    return IntStream.range(0, BINS)
        .mapToObj(
            b -> new Evaluation.Bin(rights[b], sizes[b] - rights[b], confidences[b] / sizes[b]))
        .toList();
  }
}
