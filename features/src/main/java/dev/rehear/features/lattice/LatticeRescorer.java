package dev.rehear.features.lattice;

import static dev.rehear.features.lattice.Phrasing.UNKNOWN;
import static dev.rehear.features.lattice.SortedLattice.NONE;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Limits;
import dev.rehear.features.text.Tokenizer;
import java.util.Arrays;

/**
 * Charges each path of a lattice for its unusual steps, by a {@link Phrasing}. Where a word always
 * has the same sequel, a path may also pay to have that put back, as a link without times. A
 * workspace: not thread-safe, and allocates only to grow.
 *
 * <p>A state pairs a node with the last word said on the way there.
 */
public final class LatticeRescorer {
  private static final int END = 0;
  private static final int START = 1;

  /** A lattice that would grow by more than this is left as it is. */
  private static final int ARCS_PER_LINK = 32;

  /** Infinite scores are cut to this size, which outweighs any real one and still adds up. */
  private static final double HUGE = 1e9;

  private final Phrasing phrasing;
  private final int boundary;
  private final double unit;
  private final double restoring;
  private final int keptLinks;
  private final StepCosts costs;
  private final SortedLattice lattice;
  private final WeighedArcs arcs = new WeighedArcs();
  private final SeenKeys pairs = new SeenKeys();
  private final Links rescored = new Links();
  private final Chars spelled = new Chars();

  private double misfit;
  private double[] bestAsGiven = new double[0];
  private int[] firstAtNode = new int[0];
  private int[] nextAtNode = new int[0];
  private int[] lastWords = new int[0];

  public LatticeRescorer(Tokenizer tokenizer, Rescoring rescoring) {
    phrasing = rescoring.phrasing();
    unit = rescoring.unit();
    restoring = rescoring.restoring();
    costs = new StepCosts(tokenizer, rescoring);
    keptLinks = rescoring.keptLinks();
    boundary = phrasing.number(Phrasing.BOUNDARY);
    lattice = new SortedLattice(tokenizer);
  }

  /**
   * The best part of the rescored lattice, valid until the next call; or the given one, if it has
   * no scores, no path or a cycle, or would grow out of proportion.
   *
   * @param list the recognizer's own, which may be empty
   */
  public Links rescore(Links given, Hypotheses list) {
    misfit = 0;
    costs.begin(list);
    if (phrasing.isFree() || !given.scored() || !lattice.read(given) || !expand(given)) {
      return given;
    }
    if (!arcs.weigh(pairs.size(), START, END)) {
      return given;
    }
    misfit = (bestAsGiven[given.endNode()] - arcs.best()) / unit;
    double beam = arcs.beamOf(Math.max(keptLinks, given.size() / 4));
    rescored.clear(START, END);
    for (int arc = 0; arc < arcs.size(); arc++) {
      if (arcs.loss(arc) < beam) {
        write(arc, given);
      }
    }
    return rescored;
  }

  /** By how many nats of the phrasing the last lattice's best path fell through rescoring. */
  public double misfit() {
    return misfit;
  }

  private boolean expand(Links given) {
    bestAsGiven = Capacity.ensure(bestAsGiven, given.nodes());
    Arrays.fill(bestAsGiven, 0, given.nodes(), Double.NEGATIVE_INFINITY);
    bestAsGiven[given.startNode()] = 0;
    firstAtNode = Capacity.ensure(firstAtNode, given.nodes());
    Arrays.fill(firstAtNode, 0, given.nodes(), NONE);
    arcs.clear();
    pairs.clear();
    pairs.add(Long.MIN_VALUE); // the end, which is at no node
    stateOf(given.startNode(), boundary);
    int mostArcs = Math.min(Limits.LINKS, ARCS_PER_LINK * given.size());
    for (int place = 0; place < given.nodes(); place++) {
      int node = lattice.node(place);
      if (node == given.endNode()) {
        finish(node);
        return true;
      }
      for (int link = lattice.firstLink(node); link != NONE; link = lattice.nextLink(link)) {
        follow(node, link, given);
        if (arcs.size() > mostArcs) {
          return false;
        }
      }
    }
    return false;
  }

  private void finish(int node) {
    for (int state = firstAtNode[node]; state != NONE; state = nextAtNode[state]) {
      arcs.add(state, END, NONE, UNKNOWN, -unit * costs.of(lastWords[state], boundary));
    }
  }

  /** Adds a link's arcs from each state at its node. */
  private void follow(int node, int link, Links given) {
    double score = given.score(link);
    score = Double.isNaN(score) ? 0 : Math.max(-HUGE, Math.min(HUGE, score));
    bestAsGiven[given.to(link)] = Math.max(bestAsGiven[given.to(link)], bestAsGiven[node] + score);
    if (lattice.firstWord(link) == lattice.limitWord(link)) {
      for (int state = firstAtNode[node]; state != NONE; state = nextAtNode[state]) {
        arcs.add(state, stateOf(given.to(link), lastWords[state]), link, UNKNOWN, score);
      }
    } else if (firstAtNode[node] != NONE) {
      followWords(node, link, given.to(link), score);
    }
  }

  private void followWords(int node, int link, int to, double score) {
    int first = phrasing.number(lattice.hash(lattice.firstWord(link)));
    int last = first;
    double within = 0;
    for (int word = lattice.firstWord(link) + 1; word < lattice.limitWord(link); word++) {
      int next = phrasing.number(lattice.hash(word));
      within += costs.of(last, next);
      last = next;
    }
    int sequel = phrasing.sequel(last);
    int target = stateOf(to, last);
    int restored = sequel == UNKNOWN ? NONE : stateOf(to, sequel);
    for (int state = firstAtNode[node]; state != NONE; state = nextAtNode[state]) {
      double charged = score - unit * (within + costs.of(lastWords[state], first));
      arcs.add(state, target, link, UNKNOWN, charged);
      if (restored != NONE) {
        arcs.add(state, restored, link, sequel, charged - unit * restoring);
      }
    }
  }

  private int stateOf(int node, int lastWord) {
    int known = pairs.size();
    int state = pairs.numberOf((long) node << Integer.SIZE | (lastWord - UNKNOWN));
    if (state == known) {
      nextAtNode = Capacity.ensure(nextAtNode, state + 1);
      lastWords = Capacity.ensure(lastWords, state + 1);
      lastWords[state] = lastWord;
      nextAtNode[state] = firstAtNode[node];
      firstAtNode[node] = state;
    }
    return state;
  }

  private void write(int arc, Links given) {
    int link = arcs.link(arc);
    if (link == NONE) {
      addUntimed(arcs.source(arc), END, "", arcs.score(arc));
      return;
    }
    int to = arcs.target(arc);
    if (arcs.sequel(arc) != UNKNOWN) {
      to = pairs.size() + arc; // a node of its own, between the word and its sequel
      addUntimed(to, arcs.target(arc), phrasing.text(arcs.sequel(arc)), 0);
    }
    Hypotheses vocabulary = given.vocabulary();
    int spelling = given.spelling(link);
    spelled
        .clear()
        .append(
            vocabulary.chars().array(),
            vocabulary.timedStart(spelling),
            vocabulary.timedEnd(spelling));
    rescored.add(
        arcs.source(arc),
        to,
        spelled,
        arcs.score(arc),
        given.start(link),
        given.end(link),
        given.acoustic(link));
  }

  private void addUntimed(int from, int to, String word, double score) {
    rescored.add(from, to, word, score, Double.NaN, Double.NaN, Double.NaN);
  }
}
