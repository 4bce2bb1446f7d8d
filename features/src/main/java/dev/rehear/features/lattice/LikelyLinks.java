package dev.rehear.features.lattice;

import static dev.rehear.features.lattice.SortedLattice.NONE;

import dev.rehear.features.text.Capacity;
import java.util.Arrays;

/**
 * The better part of a large lattice's links, by the best path through each as the recognizer
 * scored it. Rescoring hardly ever raises the others to where they matter. Reusable.
 */
final class LikelyLinks {

  private static final double UNREACHED = Double.NEGATIVE_INFINITY;

  private final SortedLattice lattice;
  private final Quota quota;
  private final int[] linksOfRank = new int[ArcQueue.RANKS];

  // For each node: the best path to it, the best from it, and its first link that stays.
  private double[] before = new double[0];
  private double[] after = new double[0];
  private int[] firstLinks = new int[0];

  // For each link.
  private int[] ranks = new int[0];
  private int[] nextLinks = new int[0];

  LikelyLinks(SortedLattice lattice, Quota quota) {
    this.quota = quota;
    this.lattice = lattice;
  }

  /** Chooses among the links of the lattice as it now is. */
  void choose() {
    Links links = lattice.links();
    clear(links);
    for (int place = 0; place < links.size(); place++) {
      int link = lattice.link(place);
      double through = before[links.from(link)] + Links.finite(links.score(link));
      before[links.to(link)] = Math.max(before[links.to(link)], through);
    }
    double best = bestScore();
    for (int place = links.size() - 1; place >= 0; place--) {
      int link = lattice.link(place);
      int from = links.from(link);
      double through = Links.finite(links.score(link)) + after[links.to(link)];
      after[from] = Math.max(after[from], through);
      ranks[link] = ArcQueue.rankOf(best - (before[from] + through));
      linksOfRank[ranks[link]]++;
    }
    int last = lastRank(quota.of(links));
    for (int link = 0; link < links.size(); link++) {
      // Whether a link stays cannot be predicted, so no branch asks.
      int goes = (last - ranks[link]) >> 31;
      nextLinks[link] = firstLinks[links.from(link)];
      firstLinks[links.from(link)] = (nextLinks[link] & goes) | (link & ~goes);
    }
  }

  /** The score of the best path, or minus infinity if there is none. */
  double bestScore() {
    return before[lattice.links().endNode()];
  }

  /** The first of those that leave a node, or {@link SortedLattice#NONE}. */
  int first(int node) {
    return firstLinks[node];
  }

  /** The next that leaves the same node, or {@link SortedLattice#NONE}. */
  int next(int link) {
    return nextLinks[link];
  }

  private int lastRank(int wanted) {
    int rank = 0;
    for (int count = linksOfRank[0]; count < wanted && rank < linksOfRank.length - 1; ) {
      count += linksOfRank[++rank];
    }
    return rank;
  }

  private void clear(Links links) {
    before = Capacity.ensure(before, links.nodes());
    after = Capacity.ensure(after, links.nodes());
    firstLinks = Capacity.ensure(firstLinks, links.nodes());
    ranks = Capacity.ensure(ranks, links.size());
    nextLinks = Capacity.ensure(nextLinks, links.size());
    Arrays.fill(before, 0, links.nodes(), UNREACHED);
    Arrays.fill(after, 0, links.nodes(), UNREACHED);
    Arrays.fill(firstLinks, 0, links.nodes(), NONE);
    Arrays.fill(linksOfRank, 0);
    before[links.startNode()] = 0;
    after[links.endNode()] = 0;
  }
}
