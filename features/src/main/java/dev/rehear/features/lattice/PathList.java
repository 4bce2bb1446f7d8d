package dev.rehear.features.lattice;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;

/** Whole paths through a composition, as runs of arcs. */
final class PathList {
  private final IntArrayList arcs = new IntArrayList();
  private final IntArrayList limits = new IntArrayList();
  private final DoubleArrayList losses = new DoubleArrayList();

  void clear() {
    arcs.clear();
    limits.clear();
    losses.clear();
  }

  /** Adds the path that a prefix has completed. */
  void add(Prefixes prefixes, int last) {
    int first = arcs.size();
    for (int prefix = last; prefix != Prefixes.EMPTY; prefix = prefixes.parent(prefix)) {
      arcs.add(prefixes.arc(prefix));
    }
    IntArrays.reverse(arcs.elements(), first, arcs.size());
    limits.add(arcs.size());
    losses.add(prefixes.loss(last));
  }

  /** Adds a copy of another list's path. */
  void add(PathList others, int path) {
    int first = others.firstStep(path);
    arcs.addElements(arcs.size(), others.arcs.elements(), first, others.limitStep(path) - first);
    limits.add(arcs.size());
    losses.add(others.loss(path));
  }

  int size() {
    return limits.size();
  }

  /** The number of arcs in all paths together. */
  int steps() {
    return arcs.size();
  }

  int firstStep(int path) {
    return path == 0 ? 0 : limits.getInt(path - 1);
  }

  int limitStep(int path) {
    return limits.getInt(path);
  }

  int arc(int step) {
    return arcs.getInt(step);
  }

  /** How far the path's score falls short of the best one's. */
  double loss(int path) {
    return losses.getDouble(path);
  }
}
