package dev.rehear.core.papers.trees;

/** Sorts hypotheses, which come best first, into the slots of a {@link Layout}. Reusable. */
final class ListArranger {
  static final int NO_SLOT = -1;

  private final Layout layout;
  private final long[] interpretations;
  private final int[] sizes;
  private int groups;
  private int taken;

  ListArranger(Layout layout) {
    this.layout = layout;
    interpretations = new long[layout.groups()];
    sizes = new int[layout.groups()];
  }

  void clear() {
    groups = 0;
    taken = 0;
  }

  /** The slot of the next hypothesis, or {@link #NO_SLOT} if the list has no room for it. */
  int admit(long interpretation) {
    int group = 0;
    while (layout.structured() && group < groups && interpretations[group] != interpretation) {
      group++;
    }
    if (group == layout.groups()) {
      return NO_SLOT;
    }
    if (group == groups) {
      interpretations[groups] = interpretation;
      sizes[groups++] = 0;
    }
    if (sizes[group] == layout.hypotheses()) {
      return NO_SLOT;
    }
    taken++;
    return slot(group, sizes[group]++);
  }

  boolean isFull() {
    return taken == layout.capacity();
  }

  int groups() {
    return groups;
  }

  int size(int group) {
    return sizes[group];
  }

  int slot(int group, int rank) {
    return group * layout.hypotheses() + rank;
  }
}
