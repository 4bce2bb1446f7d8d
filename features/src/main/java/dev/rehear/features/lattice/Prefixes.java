package dev.rehear.features.lattice;

import static dev.rehear.features.lattice.SortedLattice.NONE;

import dev.rehear.features.text.Capacity;

/** The beginnings of paths that a search has kept, each one arc longer than its parent. */
final class Prefixes {
  /** The prefix of no arcs, which all the others extend. */
  static final int EMPTY = 0;

  private int size;
  private int[] parents = new int[0];
  private int[] arcs = new int[0];
  private int[] matched = new int[0];
  private int[] untried = new int[0];
  private long[] hashes = new long[0];
  private double[] losses = new double[0];

  /** Leaves only the {@link #EMPTY} prefix. */
  void reset() {
    size = 0;
    add(NONE, NONE, 0, 0, 0);
  }

  /** Adds a prefix, and gives its number, which is higher than any before. */
  int add(int parent, int arc, int symbols, long hash, double loss) {
    if (size == parents.length) {
      grow();
    }
    parents[size] = parent;
    arcs[size] = arc;
    matched[size] = symbols;
    hashes[size] = hash;
    losses[size] = loss;
    return size++;
  }

  int parent(int prefix) {
    return parents[prefix];
  }

  /** The prefix's last arc. */
  int arc(int prefix) {
    return arcs[prefix];
  }

  /** How many symbols of the interpretation that is sought it has matched. */
  int matched(int prefix) {
    return matched[prefix];
  }

  /** Stands for what the prefix says. */
  long hash(int prefix) {
    return hashes[prefix];
  }

  double loss(int prefix) {
    return losses[prefix];
  }

  /** The best arc that has not yet extended a prefix which is waiting in the queue. */
  int untried(int prefix) {
    return untried[prefix];
  }

  void setUntried(int prefix, int arc) {
    untried[prefix] = arc;
  }

  private void grow() {
    parents = Capacity.ensure(parents, size + 1);
    arcs = Capacity.ensure(arcs, size + 1);
    matched = Capacity.ensure(matched, size + 1);
    untried = Capacity.ensure(untried, size + 1);
    hashes = Capacity.ensure(hashes, size + 1);
    losses = Capacity.ensure(losses, size + 1);
  }
}
