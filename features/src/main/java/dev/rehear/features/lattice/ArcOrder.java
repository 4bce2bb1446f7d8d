package dev.rehear.features.lattice;

import static dev.rehear.features.lattice.SortedLattice.NONE;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.SeenKeys;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.util.Arrays;

/**
 * The arcs that leave each state of a composition, from least loss to most, and without those that
 * lead to dead ends. Equal arcs are in the order in which their links were given. A search reaches
 * few of the states, so each is sorted only when its best arc is first asked for.
 */
final class ArcOrder {
  private static final int UNSORTED = -2;

  private final Composition graph;
  private final IntComparator byLoss;
  private final SeenKeys meanings = new SeenKeys();
  private int[] best = new int[0];
  private int[] next = new int[0];
  private int[] nextRival = new int[0];
  private int[] sorted = new int[0];
  private int[] spare = new int[0];

  ArcOrder(Composition graph) {
    this.graph = graph;
    byLoss = (arc, other) -> Double.compare(graph.loss(arc), graph.loss(other));
  }

  /** Must be called whenever the composition has changed. */
  void reset() {
    best = Capacity.ensure(best, graph.states());
    next = Capacity.ensure(next, graph.arcs());
    nextRival = Capacity.ensure(nextRival, graph.arcs());
    sorted = Capacity.ensure(sorted, graph.arcs());
    spare = Capacity.ensure(spare, graph.arcs());
    Arrays.fill(best, 0, graph.states(), UNSORTED);
    best[Composition.END] = NONE;
  }

  /** A state's first arc, whose loss is 0, or NONE if no path goes on from there. */
  int best(int state) {
    if (best[state] == UNSORTED) {
      int count = sort(state);
      chain(count);
      best[state] = count == 0 ? NONE : sorted[0];
    }
    return best[state];
  }

  /** The arc after this one, or NONE. */
  int next(int arc) {
    return next[arc];
  }

  /**
   * The same, but passing over rewordings: arcs with the target and phrases of an earlier one. The
   * given arc must not be a rewording itself.
   */
  int nextRival(int arc) {
    return nextRival[arc];
  }

  private int sort(int state) {
    int count = 0;
    // A state's arcs are numbered in the reverse of their links' order.
    for (int arc = graph.limitArc(state) - 1; arc >= graph.firstArc(state); arc--) {
      if (graph.loss(arc) < Double.POSITIVE_INFINITY) {
        sorted[count] = arc;
        spare[count++] = arc;
      }
    }
    IntArrays.mergeSort(sorted, 0, count, byLoss, spare);
    return count;
  }

  private void chain(int count) {
    meanings.clear();
    int rival = NONE;
    for (int i = 0; i < count; i++) {
      int arc = sorted[i];
      next[arc] = i + 1 < count ? sorted[i + 1] : NONE;
      nextRival[arc] = NONE;
      if (meanings.add(graph.extend(graph.target(arc), arc, /* byPhrase= */ true))) {
        if (rival != NONE) {
          nextRival[rival] = arc;
        }
        rival = arc;
      }
    }
  }
}
