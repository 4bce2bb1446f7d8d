package dev.rehear.features.lattice;

import java.util.Arrays;

/** A tally of how far some things fall short of the best, from which to choose a beam. */
final class Losses {
  /** They are counted in buckets by their floats' leading bits, eight to each doubling. */
  private static final int BUCKET_SHIFT = 20;

  /** Less than this is rounding, and no loss. */
  private static final float LEAST_LOSS = 0x1p-10f;

  private static final int FIRST_BUCKET = Float.floatToIntBits(LEAST_LOSS) >> BUCKET_SHIFT;

  private final int[] buckets = new int[256];

  void clear() {
    Arrays.fill(buckets, 0);
  }

  void add(double loss) {
    int bucket = (Float.floatToRawIntBits((float) loss) >> BUCKET_SHIFT) - FIRST_BUCKET;
    buckets[Math.max(0, Math.min(buckets.length - 1, bucket))]++;
  }

  /**
   * A loss that at least so many stay under, or else infinity. A count suits scores on any scale,
   * which a fixed beam would not.
   */
  double beamOf(int count) {
    for (int bucket = 0, under = 0; bucket < buckets.length - 1; bucket++) {
      under += buckets[bucket];
      if (under >= count) {
        return Float.intBitsToFloat((FIRST_BUCKET + bucket + 1) << BUCKET_SHIFT);
      }
    }
    return Double.POSITIVE_INFINITY;
  }
}
