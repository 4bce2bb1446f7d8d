package dev.rehear.features.lattice;

import dev.rehear.features.text.Capacity;

/** What each spelling of a lattice is to a {@link Phrasing}. Reusable. */
final class LinkWords {
  /** In place of a word's number, for a link that has no word. */
  static final int FILLER = Phrasing.UNKNOWN - 1;

  private final Phrasing phrasing;
  private final StepCosts costs;
  private Links links = new Links();

  // For each spelling.
  private int[] firsts = new int[0];
  private int[] lasts = new int[0];
  private double[] withins = new double[0];

  LinkWords(Phrasing phrasing, StepCosts costs) {
    this.phrasing = phrasing;
    this.costs = costs;
  }

  void read(SortedLattice lattice) {
    links = lattice.links();
    int spellings = links.vocabulary().timedWords();
    firsts = Capacity.ensure(firsts, spellings);
    lasts = Capacity.ensure(lasts, spellings);
    withins = Capacity.ensure(withins, spellings);
    for (int spelling = 0; spelling < spellings; spelling++) {
      int from = lattice.firstWordOfSpelling(spelling);
      int to = lattice.firstWordOfSpelling(spelling + 1);
      int last = from < to ? phrasing.number(lattice.hash(from)) : FILLER;
      firsts[spelling] = last;
      withins[spelling] = 0;
      for (int word = from + 1; word < to; word++) {
        int next = phrasing.number(lattice.hash(word));
        withins[spelling] += costs.of(last, next);
        last = next;
      }
      lasts[spelling] = last;
    }
  }

  /** The number of a link's first word, or {@link #FILLER}. */
  int first(int link) {
    return firsts[links.spelling(link)];
  }

  /** The number of its last, or {@link #FILLER}. */
  int last(int link) {
    return lasts[links.spelling(link)];
  }

  /** The charge for the steps between its words. */
  double within(int link) {
    return withins[links.spelling(link)];
  }
}
