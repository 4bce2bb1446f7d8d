package dev.rehear.features.lattice;

import static dev.rehear.features.lattice.LinkWords.FILLER;
import static dev.rehear.features.lattice.Phrasing.UNKNOWN;
import static dev.rehear.features.lattice.SortedLattice.NONE;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Limits;
import java.util.Arrays;

/**
 * A lattice's nodes, each paired with the words that can be said next from there, and the best
 * rescored path from each such state to the end. Reusable.
 *
 * <p>Every link is an arc to every state of the node that it enters. That is many times the
 * lattice, so a state's arcs are written out only when a good path has reached it. They lead to
 * states with lower numbers.
 */
final class WordStates {
  /** The end node's only state, whose next word is the boundary. */
  static final int END = 0;

  /** A lattice that would grow by more than this is left as it is. */
  private static final int ARCS_PER_LINK = 32;

  private static final double UNREACHED = Double.NEGATIVE_INFINITY;

  private final SortedLattice lattice;
  private final LikelyLinks likely;
  private final Phrasing phrasing;
  private final StepCosts costs;
  private final LinkWords words;
  private final int boundary;
  private final double restoring;
  private Links links = new Links();

  // For each node. Its states are consecutive.
  private int[] firstStates = new int[0];
  private int[] limitStates = new int[0];

  // For each state.
  private int size;
  private int[] nodes = new int[0];
  private int[] nextWords = new int[0];
  private double[] bests = new double[0];

  // For each word, counted from the unknown one: 1 if the node in hand has met it, and its best
  // path from there.
  private final int[] met;
  private final double[] bestOfWord;

  WordStates(SortedLattice lattice, Rescoring rescoring, StepCosts costs) {
    this.lattice = lattice;
    this.costs = costs;
    likely = new LikelyLinks(lattice, rescoring.weighed());
    phrasing = rescoring.phrasing();
    restoring = (double) rescoring.unit() * rescoring.restoring();
    words = new LinkWords(phrasing, costs);
    boundary = phrasing.number(Phrasing.BOUNDARY);
    met = new int[phrasing.size() - UNKNOWN];
    bestOfWord = new double[met.length];
    Arrays.fill(bestOfWord, UNREACHED);
  }

  /** Weighs the states of the lattice as it now is. False if it has no path, or too many arcs. */
  boolean weigh() {
    clear();
    long arcsLeft = Math.min(Limits.LINKS, (long) ARCS_PER_LINK * links.size());
    for (int place = links.nodes() - 1; place >= 0 && arcsLeft >= 0; place--) {
      int node = lattice.node(place);
      if (likely.first(node) != NONE && node != links.endNode()) {
        arcsLeft -= addStates(node);
      }
    }
    reserve(size + 1);
    bests[size++] = bestAfter(boundary, links.startNode());
    return arcsLeft >= 0 && bests[start()] > UNREACHED;
  }

  /** The state that comes before the start node's. */
  int start() {
    return size - 1;
  }

  int size() {
    return size;
  }

  /** How far rescoring lowered the best path's score. */
  double fall() {
    return likely.bestScore() - bests[start()];
  }

  /** Queues the arcs that leave a state, given the loss of the best path through it. */
  void queueArcs(int state, double loss, ArcQueue queue) {
    double budget = loss + bests[state];
    if (state == start()) {
      queueSteps(state, NONE, UNKNOWN, 0, budget, queue);
    } else if (nextWords[state] != boundary || (boundary == UNKNOWN && state != END)) {
      queueLinks(state, budget, queue);
    } else if (state != END) {
      // Nothing more is said, so only the best path matters.
      queue.add(state, END, NONE, UNKNOWN, bests[state], loss);
    }
  }

  private void queueLinks(int state, double budget, ArcQueue queue) {
    for (int link = likely.first(nodes[state]); link != NONE; link = likely.next(link)) {
      double score = Links.finite(links.score(link)) - words.within(link);
      if (words.first(link) == FILLER) {
        int target = find(links.to(link), nextWords[state]);
        if (target != NONE) {
          queue.add(state, target, NONE, UNKNOWN, score, budget - score - bests[target]);
        }
      } else if (words.first(link) == nextWords[state]) {
        queueSteps(state, link, UNKNOWN, score, budget, queue);
        int sequel = phrasing.sequel(words.last(link));
        if (sequel != UNKNOWN) {
          queueSteps(state, link, sequel, score - restoring, budget, queue);
        }
      }
    }
  }

  private void clear() {
    links = lattice.links();
    words.read(lattice);
    likely.choose();
    firstStates = Capacity.ensure(firstStates, links.nodes());
    limitStates = Capacity.ensure(limitStates, links.nodes());

    Arrays.fill(firstStates, 0, links.nodes(), 0);
    Arrays.fill(limitStates, 0, links.nodes(), 0);
    size = END + 1;
    reserve(size);
    nextWords[END] = boundary;
    bests[END] = 0;
    firstStates[links.endNode()] = END;
    limitStates[links.endNode()] = size;
  }

  /**
   * Makes a node's states from those that its links lead to, and gives the number of their arcs.
   */
  private int addStates(int node) {
    int first = size;
    int limit = first;
    int arcs = 0;

    reserve(first + met.length + 1);
    for (int link = likely.first(node); link != NONE; link = likely.next(link)) {
      int to = links.to(link);
      double score = Links.finite(links.score(link));

      arcs += limitStates[to] - firstStates[to];
      if (words.first(link) == FILLER) {
        for (int state = firstStates[to], end = limitStates[to]; state < end; state++) {
          limit = meet(nextWords[state], score + bests[state], limit);
        }
      } else if (firstStates[to] < limitStates[to]) {
        limit = meet(words.first(link), score + bestFrom(link), limit);
      }
    }
    for (int state = first; state < limit; state++) {
      int word = nextWords[state] - UNKNOWN;
      nodes[state] = node;
      bests[state] = bestOfWord[word];
      bestOfWord[word] = UNREACHED;
      met[word] = 0;
    }
    firstStates[node] = first;
    limitStates[node] = limit;

    size = limit;
    return arcs;
  }

  /**
   * Notes a path that starts with a word. Whether it is new cannot be predicted, so no branch asks.
   */
  private int meet(int word, double score, int limit) {
    int at = word - UNKNOWN;
    int known = met[at];
    met[at] = 1;
    bestOfWord[at] = Math.max(bestOfWord[at], score);
    nextWords[limit] = word;
    return limit + 1 - known;
  }

  /** The best path that starts with a link's words, but for the link's own score. */
  private double bestFrom(int link) {
    int sequel = phrasing.sequel(words.last(link));
    double best = bestAfter(words.last(link), links.to(link));
    if (sequel != UNKNOWN) {
      best = Math.max(best, bestAfter(sequel, links.to(link)) - restoring);
    }
    return best - words.within(link);
  }

  /** The best path from a node, if a word was said last. */
  private double bestAfter(int word, int node) {
    double best = UNREACHED;
    for (int state = firstStates[node]; state < limitStates[node]; state++) {
      best = Math.max(best, bests[state] - costs.of(word, nextWords[state]));
    }
    return best;
  }

  /** Queues an arc along a link, or from the start, to each word that can come next. */
  private void queueSteps(
      int source, int link, int sequel, double score, double budget, ArcQueue queue) {
    int node = link == NONE ? links.startNode() : links.to(link);
    int word = link == NONE ? boundary : sequel == UNKNOWN ? words.last(link) : sequel;
    for (int target = firstStates[node]; target < limitStates[node]; target++) {
      double charged = score - costs.of(word, nextWords[target]);
      queue.add(source, target, link, sequel, charged, budget - charged - bests[target]);
    }
  }

  private int find(int node, int nextWord) {
    // Which state it is cannot be predicted, so no branch asks.
    int found = NONE;
    for (int state = firstStates[node]; state < limitStates[node]; state++) {
      int differs = nextWords[state] ^ nextWord;
      found &= state | ((differs | -differs) >> 31);
    }
    return found;
  }

  private void reserve(int states) {
    if (states > nodes.length) {
      nodes = Capacity.ensure(nodes, states);
      nextWords = Capacity.ensure(nextWords, states);
      bests = Capacity.ensure(bests, states);
    }
  }
}
