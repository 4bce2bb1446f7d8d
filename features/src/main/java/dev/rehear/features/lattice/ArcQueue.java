package dev.rehear.features.lattice;

import static dev.rehear.features.lattice.SortedLattice.NONE;

import dev.rehear.features.text.Capacity;
import java.util.Arrays;

/**
 * Arcs between {@link WordStates}, given out from about the least loss to the most. An arc's loss
 * is how far the best path through it falls short of the best of all.
 */
final class ArcQueue {
  /** Losses are ranked by their leading bits, eight ranks to each doubling. */
  private static final int RANK_SHIFT = 49;

  static final int RANKS = 256;

  /** Less than this is rounding, and no loss. */
  private static final double LEAST_LOSS = 0x1p-10;

  private static final int FIRST_RANK = (int) (Double.doubleToLongBits(LEAST_LOSS) >> RANK_SHIFT);

  // An arc's cells, which lie together.
  private static final int OLDER = 0;
  private static final int SOURCE = 1;
  private static final int TARGET = 2;
  private static final int LINK = 3;
  private static final int SEQUEL = 4;
  private static final int CELLS = 5;

  private final int[] newestOfRank = new int[RANKS];
  private int rank;
  private int taken;

  private int size;
  private int[] cells = new int[0];
  private double[] scores = new double[0];
  private double[] losses = new double[0];

  /** Less than {@link #RANKS}, and no less for a greater loss. */
  static int rankOf(double loss) {
    int rank = (int) (Double.doubleToRawLongBits(loss) >> RANK_SHIFT) - FIRST_RANK;
    return Math.max(0, Math.min(RANKS - 1, rank));
  }

  void clear() {
    Arrays.fill(newestOfRank, NONE);
    rank = 0;
    taken = 0;
    size = 0;
  }

  void add(int source, int target, int link, int sequel, double score, double loss) {
    if (size == scores.length) {
      scores = Capacity.ensure(scores, size + 1);
      losses = Capacity.ensure(losses, scores.length);
      cells = Capacity.ensure(cells, CELLS * scores.length);
    }
    int own = Math.max(rank, rankOf(loss));
    int at = CELLS * size;
    cells[at + OLDER] = newestOfRank[own];
    cells[at + SOURCE] = source;
    cells[at + TARGET] = target;
    cells[at + LINK] = link;
    cells[at + SEQUEL] = sequel;
    losses[size] = loss;
    scores[size] = score;
    newestOfRank[own] = size++;
  }

  /**
   * The next arc, or {@link SortedLattice#NONE} once so many are taken and their last rank is
   * finished, so that no path is cut short.
   */
  int take(int wanted) {
    while (newestOfRank[rank] == NONE) {
      if (taken >= wanted || taken == size) {
        return NONE;
      }
      rank++;
    }
    int arc = newestOfRank[rank];
    newestOfRank[rank] = cells[CELLS * arc + OLDER];
    taken++;
    return arc;
  }

  int source(int arc) {
    return cells[CELLS * arc + SOURCE];
  }

  int target(int arc) {
    return cells[CELLS * arc + TARGET];
  }

  /** The link whose words an arc says, or {@link SortedLattice#NONE}. */
  int link(int arc) {
    return cells[CELLS * arc + LINK];
  }

  /** The word that it puts back after the link's, or {@link Phrasing#UNKNOWN}. */
  int sequel(int arc) {
    return cells[CELLS * arc + SEQUEL];
  }

  double score(int arc) {
    return scores[arc];
  }

  double loss(int arc) {
    return losses[arc];
  }
}
