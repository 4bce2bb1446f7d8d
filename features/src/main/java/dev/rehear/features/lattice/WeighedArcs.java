package dev.rehear.features.lattice;

import dev.rehear.features.text.Capacity;

/** Some arcs between {@link WordStates}, and how good the best path through each is. */
final class WeighedArcs {
  private final Losses tally = new Losses();
  private int size;
  private int[] sources = new int[0];
  private int[] targets = new int[0];
  private int[] links = new int[0];
  private int[] sequels = new int[0];
  private double[] scores = new double[0];
  private double[] losses = new double[0];

  void clear() {
    size = 0;
    tally.clear();
  }

  void add(int source, int target, int link, int sequel, double score, double loss) {
    if (size == sources.length) {
      sources = Capacity.ensure(sources, size + 1);
      targets = Capacity.ensure(targets, size + 1);
      links = Capacity.ensure(links, size + 1);
      sequels = Capacity.ensure(sequels, size + 1);
      scores = Capacity.ensure(scores, size + 1);
      losses = Capacity.ensure(losses, size + 1);
    }
    sources[size] = source;
    targets[size] = target;
    links[size] = link;
    sequels[size] = sequel;
    scores[size] = score;
    losses[size++] = loss;
    tally.add(loss);
  }

  /** A loss that at least so many arcs stay under, or else infinity. */
  double beamOf(int count) {
    return tally.beamOf(count);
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

  /** How far the best path through an arc falls short of the best of all. */
  double loss(int arc) {
    return losses[arc];
  }
}
