package dev.rehear.features.lattice;

import dev.rehear.features.text.Capacity;

/**
 * A binary heap that gives out prefixes by least loss. Among equals the newest goes first, so that
 * a lattice without scores is searched in depth.
 */
final class PrefixQueue {
  private int[] prefixes = new int[0];
  private double[] losses = new double[0];
  private int size;

  void clear() {
    size = 0;
  }

  boolean isEmpty() {
    return size == 0;
  }

  void add(int prefix, double loss) {
    if (size == prefixes.length) {
      prefixes = Capacity.ensure(prefixes, size + 1);
      losses = Capacity.ensure(losses, size + 1);
    }
    rise(prefix, loss, size++);
  }

  int take() {
    int first = prefixes[0];
    size--;
    int hole = 0;
    for (int child = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && precedes(prefixes[child + 1], losses[child + 1], child)) {
        child++;
      }
      put(prefixes[child], losses[child], hole);
      hole = child;
    }
    rise(prefixes[size], losses[size], hole);
    return first;
  }

  private void rise(int prefix, double loss, int from) {
    int hole = from;
    while (hole > 0 && precedes(prefix, loss, (hole - 1) / 2)) {
      int above = (hole - 1) / 2;
      put(prefixes[above], losses[above], hole);
      hole = above;
    }
    put(prefix, loss, hole);
  }

  private boolean precedes(int prefix, double loss, int place) {
    return loss < losses[place] || (loss == losses[place] && prefix > prefixes[place]);
  }

  private void put(int prefix, double loss, int place) {
    prefixes[place] = prefix;
    losses[place] = loss;
  }
}
