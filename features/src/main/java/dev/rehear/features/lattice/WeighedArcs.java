package dev.rehear.features.lattice;

import dev.rehear.features.text.Capacity;
import java.util.Arrays;

/**
 * The {@link LatticeRescorer}'s arcs in topological order, and how good the best path through each
 * is.
 */
final class WeighedArcs {
  /** Losses are counted in buckets by their floats' leading bits, eight to each doubling. */
  private static final int BUCKET_SHIFT = 20;

  /** Less than this is rounding, and no loss. */
  private static final float LEAST_LOSS = 0x1p-10f;

  private static final int FIRST_BUCKET = Float.floatToIntBits(LEAST_LOSS) >> BUCKET_SHIFT;

  private final int[] buckets = new int[256];
  private int size;
  private int[] sources = new int[0];
  private int[] targets = new int[0];
  private int[] links = new int[0];
  private int[] sequels = new int[0];
  private double[] scores = new double[0];
  private double[] before = new double[0];
  private double[] after = new double[0];
  private double best;

  void clear() {
    size = 0;
  }

  /** Adds an arc, after all those that lead to its source. */
  void add(int source, int target, int link, int sequel, double score) {
    if (size == sources.length) {
      sources = Capacity.ensure(sources, size + 1);
      targets = Capacity.ensure(targets, size + 1);
      links = Capacity.ensure(links, size + 1);
      sequels = Capacity.ensure(sequels, size + 1);
      scores = Capacity.ensure(scores, size + 1);
    }
    sources[size] = source;
    targets[size] = target;
    links[size] = link;
    sequels[size] = sequel;
    scores[size++] = score;
  }

  /** Finds the best way to and from each state, and says whether there is a path at all. */
  boolean weigh(int states, int start, int end) {
    before = Capacity.ensure(before, states);
    after = Capacity.ensure(after, states);
    Arrays.fill(before, 0, states, Double.NEGATIVE_INFINITY);
    Arrays.fill(after, 0, states, Double.NEGATIVE_INFINITY);
    before[start] = 0;
    after[end] = 0;
    for (int arc = 0; arc < size; arc++) {
      before[targets[arc]] = Math.max(before[targets[arc]], before[sources[arc]] + scores[arc]);
    }
    for (int arc = size - 1; arc >= 0; arc--) {
      after[sources[arc]] = Math.max(after[sources[arc]], after[targets[arc]] + scores[arc]);
    }
    best = after[start];
    return best > Double.NEGATIVE_INFINITY;
  }

  /**
   * A loss that at least so many arcs stay under, or all that are on a path. A count suits scores
   * on any scale, which a fixed beam would not.
   */
  double beamOf(int count) {
    Arrays.fill(buckets, 0);
    for (int arc = 0; arc < size; arc++) {
      int bits = Float.floatToRawIntBits(Math.max(LEAST_LOSS, (float) loss(arc)));
      buckets[Math.min(buckets.length - 1, (bits >> BUCKET_SHIFT) - FIRST_BUCKET)]++;
    }
    for (int bucket = 0, under = 0; bucket < buckets.length - 1; bucket++) {
      under += buckets[bucket];
      if (under >= count) {
        return Float.intBitsToFloat((FIRST_BUCKET + bucket + 1) << BUCKET_SHIFT);
      }
    }
    return Double.POSITIVE_INFINITY;
  }

  /** How far the best path through an arc falls short of the best of all; infinite if none. */
  double loss(int arc) {
    return best - (before[sources[arc]] + scores[arc] + after[targets[arc]]);
  }

  /** The score of the best path. */
  double best() {
    return best;
  }

  int size() {
    return size;
  }

  int source(int arc) {
    return sources[arc];
  }

  int target(int arc) {
    return targets[arc];
  }

  /** The link that an arc follows, or {@link SortedLattice#NONE}. */
  int link(int arc) {
    return links[arc];
  }

  /** The word that it puts back after the link's, or {@link Phrasing#UNKNOWN}. */
  int sequel(int arc) {
    return sequels[arc];
  }

  double score(int arc) {
    return scores[arc];
  }
}
