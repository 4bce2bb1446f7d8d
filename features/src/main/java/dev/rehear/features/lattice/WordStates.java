package dev.rehear.features.lattice;

import static dev.rehear.features.lattice.LinkWords.FILLER;
import static dev.rehear.features.lattice.Phrasing.UNKNOWN;
import static dev.rehear.features.lattice.SortedLattice.NONE;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Limits;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * A lattice's nodes, each paired with the last words that can be said on the way there, and the
 * best rescored path to and from each such state. Reusable.
 *
 * <p>Every link is an arc from every state of its node. That is many times the lattice, so arcs are
 * written out only where a good path takes them.
 */
final class WordStates {
  static final int END = 0;
  static final int START = 1;

  /** A lattice that would grow by more than this is left as it is. */
  private static final int ARCS_PER_LINK = 32;

  private static final double UNREACHED = Double.NEGATIVE_INFINITY;

  private final SortedLattice lattice;
  private final Phrasing phrasing;
  private final LinkWords.Charge charge;
  private final LinkWords words;
  private final int boundary;
  private final double restoring;
  private final Losses losses = new Losses();
  private Links links = new Links();
  private int endPlace;

  // For each node. Its states are consecutive.
  private int[] firstStates = new int[0];
  private int[] limitStates = new int[0];
  private int[] firstLinksIn = new int[0];
  private double[] bestAsGiven = new double[0];

  // For each link. Its targets are one for each state if it is a filler, and else its last word's
  // and then its sequel's.
  private int[] nextLinksIn = new int[0];
  private int[] firstTargets = new int[0];
  private double[] scores = new double[0];
  private double[] bestThrough = new double[0];
  private int[] targets = new int[0];
  private int targetCount;

  // For each state.
  private int size;
  private int[] lastWords = new int[0];
  private double[] before = new double[0];
  private double[] after = new double[0];

  /** For each word, counted from the unknown one: its newest state, if that has the word. */
  private final int[] newestStates;

  private final IntArrayList promising = new IntArrayList();

  /** Takes what a word that is put back takes off a path's score. */
  WordStates(SortedLattice lattice, Phrasing phrasing, LinkWords.Charge charge, double restoring) {
    this.lattice = lattice;
    this.phrasing = phrasing;
    this.charge = charge;
    this.restoring = restoring;
    words = new LinkWords(phrasing, charge);
    boundary = phrasing.number(Phrasing.BOUNDARY);
    newestStates = new int[phrasing.size() - UNKNOWN];
  }

  /** Weighs the states of the lattice as it now is. False if it has no path, or too many arcs. */
  boolean weigh() {
    clear();
    long arcsLeft = Math.min(Limits.LINKS, (long) ARCS_PER_LINK * links.size());
    for (endPlace = 0; ; endPlace++) {
      int node = lattice.node(endPlace);
      arrive(node);
      if (node == links.endNode()) {
        break;
      }
      arcsLeft -= leave(node);
      if (arcsLeft < 0) {
        return false;
      }
    }
    if (firstStates[links.endNode()] == size) {
      return false;
    }
    weighBackwards();
    return true;
  }

  int size() {
    return size;
  }

  /** How far rescoring lowered the best path's score. */
  double fall() {
    return bestAsGiven[links.endNode()] - after[START];
  }

  /** Replaces the arcs by the best so many or more, in topological order. */
  void findBest(int count, WeighedArcs into) {
    // Each state but the start has an arc into it that is as good as itself.
    losses.clear();
    for (int state = START + 1; state < size; state++) {
      losses.add(loss(state));
    }
    double beam = losses.beamOf(count);
    into.clear();
    for (int place = 0; place <= endPlace; place++) {
      int node = lattice.node(place);
      promising.clear();
      for (int state = firstStates[node]; state < limitStates[node]; state++) {
        if (loss(state) < beam) {
          promising.add(state);
        }
      }
      for (int i = promising.size() - 1; i >= 0; i--) {
        addArcs(promising.getInt(i), node, beam, into);
      }
    }
  }

  private void clear() {
    links = lattice.links();
    words.read(lattice);
    firstStates = Capacity.ensure(firstStates, links.nodes());
    limitStates = Capacity.ensure(limitStates, links.nodes());
    firstLinksIn = Capacity.ensure(firstLinksIn, links.nodes());
    bestAsGiven = Capacity.ensure(bestAsGiven, links.nodes());
    nextLinksIn = Capacity.ensure(nextLinksIn, links.size());
    firstTargets = Capacity.ensure(firstTargets, links.size());
    scores = Capacity.ensure(scores, links.size());
    bestThrough = Capacity.ensure(bestThrough, links.size());
    Arrays.fill(firstLinksIn, 0, links.nodes(), NONE);
    Arrays.fill(bestAsGiven, 0, links.nodes(), UNREACHED);
    Arrays.fill(firstTargets, 0, links.size(), NONE);
    bestAsGiven[links.startNode()] = 0;
    size = START;
    targetCount = 0;
  }

  /** Makes a node's states, from the links that lead to it. */
  private void arrive(int node) {
    int first = size;
    if (node == links.startNode()) {
      reach(first, boundary, 0);
    }
    for (int link = firstLinksIn[node]; link != NONE; link = nextLinksIn[link]) {
      int from = links.from(link);
      int last = words.last(link);
      firstTargets[link] = targetCount;
      targets = Capacity.ensure(targets, targetCount + limitStates[from] - firstStates[from] + 1);
      if (last == FILLER) {
        for (int state = firstStates[from]; state < limitStates[from]; state++) {
          targets[targetCount++] = reach(first, lastWords[state], before[state] + scores[link]);
        }
      } else {
        int sequel = phrasing.sequel(last);
        targets[targetCount++] = reach(first, last, bestThrough[link]);
        targets[targetCount++] =
            sequel == UNKNOWN ? NONE : reach(first, sequel, bestThrough[link] - restoring);
      }
    }
    firstStates[node] = first;
    limitStates[node] = size;
  }

  /** The state for a word at the node whose states start at {@code first}, given a way there. */
  private int reach(int first, int word, double score) {
    int state = newestStates[word - UNKNOWN];
    if (state >= first && state < size && lastWords[state] == word) {
      before[state] = larger(before[state], score);
      return state;
    }
    if (size >= lastWords.length) {
      lastWords = Capacity.ensure(lastWords, size + 1);
      before = Capacity.ensure(before, lastWords.length);
    }
    newestStates[word - UNKNOWN] = size;
    lastWords[size] = word;
    before[size] = score;
    return size++;
  }

  /** Hands a node's links on to the nodes that they lead to, and gives the number of their arcs. */
  private long leave(int node) {
    int states = limitStates[node] - firstStates[node];
    long arcs = 0;
    int word = FILLER;
    double best = UNREACHED;
    for (int link = lattice.firstLink(node);
        link != NONE && states > 0;
        link = lattice.nextLink(link)) {
      int to = links.to(link);
      double score = Links.finite(links.score(link));
      bestAsGiven[to] = larger(bestAsGiven[to], bestAsGiven[node] + score);
      nextLinksIn[link] = firstLinksIn[to];
      firstLinksIn[to] = link;
      scores[link] = score - words.within(link);
      // Most decoders put words on nodes, so that all of a node's links have the same one.
      if (words.first(link) != FILLER && words.first(link) != word) {
        word = words.first(link);
        best = UNREACHED;
        for (int state = firstStates[node]; state < limitStates[node]; state++) {
          best = larger(best, before[state] - charge.of(lastWords[state], word));
        }
      }
      bestThrough[link] = best + scores[link];
      arcs += states;
    }
    return arcs;
  }

  private void weighBackwards() {
    after = Capacity.ensure(after, size);
    Arrays.fill(after, 0, size, UNREACHED);
    after[END] = 0;
    goOn(links.endNode(), boundary, 0);
    for (int place = endPlace - 1; place >= 0; place--) {
      int node = lattice.node(place);
      int word = FILLER;
      double best = UNREACHED;
      for (int link = lattice.firstLink(node); link != NONE; link = lattice.nextLink(link)) {
        int at = firstTargets[link];
        if (at == NONE) {
          continue; // from a node that no path reaches, or past the end
        }
        if (words.first(link) == FILLER) {
          for (int state = firstStates[node]; state < limitStates[node]; state++) {
            after[state] = larger(after[state], scores[link] + after[targets[at++]]);
          }
          continue;
        }
        if (words.first(link) != word) {
          goOn(node, word, best);
          word = words.first(link);
          best = UNREACHED;
        }
        double restored = targets[at + 1] == NONE ? UNREACHED : after[targets[at + 1]] - restoring;
        best = larger(best, scores[link] + larger(after[targets[at]], restored));
      }
      goOn(node, word, best);
    }
  }

  /** Notes that a node's states can go on with a word, and from there to the end with a score. */
  private void goOn(int node, int word, double score) {
    for (int state = firstStates[node]; state < limitStates[node] && score > UNREACHED; state++) {
      after[state] = larger(after[state], score - charge.of(lastWords[state], word));
    }
  }

  private void addArcs(int state, int node, double beam, WeighedArcs into) {
    if (node == links.endNode()) {
      addArc(state, END, NONE, UNKNOWN, after[state], beam, into);
      return;
    }
    int word = FILLER;
    double step = 0;
    for (int link = lattice.firstLink(node); link != NONE; link = lattice.nextLink(link)) {
      int at = firstTargets[link];
      if (at != NONE && words.first(link) == FILLER) {
        addArc(
            state,
            targets[at + state - firstStates[node]],
            link,
            UNKNOWN,
            scores[link],
            beam,
            into);
      } else if (at != NONE) {
        step = words.first(link) == word ? step : charge.of(lastWords[state], words.first(link));
        word = words.first(link);
        addArc(state, targets[at], link, UNKNOWN, scores[link] - step, beam, into);
        int restored = targets[at + 1];
        if (restored != NONE) {
          addArc(
              state,
              restored,
              link,
              lastWords[restored],
              scores[link] - step - restoring,
              beam,
              into);
        }
      }
    }
  }

  private void addArc(
      int source, int target, int link, int sequel, double score, double beam, WeighedArcs into) {
    double loss = after[START] - (before[source] + score + after[target]);
    if (loss < beam) {
      into.add(source, target, link, sequel, score, loss);
    }
  }

  private double loss(int state) {
    return after[START] - (before[state] + after[state]);
  }

  /** Unlike {@link Math#max}, this need not look for NaN. */
  private static double larger(double a, double b) {
    return a > b ? a : b;
  }
}
