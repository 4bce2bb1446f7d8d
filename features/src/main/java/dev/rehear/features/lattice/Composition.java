package dev.rehear.features.lattice;

import static dev.rehear.features.lattice.ConceptTransducer.ROOT;
import static dev.rehear.features.lattice.SortedLattice.NONE;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Limits;
import dev.rehear.features.text.SeenKeys;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * A lattice composed with a concept transducer. A state pairs a node with a state of the
 * transducer; an arc follows a link and carries the phrases that it settles.
 *
 * <p>An arc's weight is its <em>loss</em>: how far the best path through it falls short of the best
 * path from the state that it leaves. A path's losses add up to its distance from the best path.
 */
final class Composition {
  /** The state that every path reaches last, by an arc that follows no link. */
  static final int END = 0;

  static final int START = 1;

  private static final int ARCS_PER_LINK = 64;
  private static final int MOST_ARCS = 2 * Limits.LINKS;

  private final SortedLattice lattice;
  private final SeenKeys pairs = new SeenKeys();
  private final IntArrayList phrases = new IntArrayList();
  private ConceptTransducer transducer = ConceptTransducer.EMPTY;
  private IntToDoubleFunction boost = LatticeSearch.NO_BOOST;

  private int[] firstAtNode = new int[0];
  private int[] rootAtNode = new int[0];
  private int[] stateOfPair = new int[0];

  private int states;
  private int[] nextAtNode = new int[0];
  private int[] transducerStates = new int[0];
  private int[] firstArc = new int[0];
  private int[] limitArc = new int[0];
  private double[] best = new double[0];

  private int arcs;
  private int[] sources = new int[0];
  private int[] targets = new int[0];
  private int[] links = new int[0];
  private int[] limitPhrase = new int[0];
  private double[] weights = new double[0];

  Composition(SortedLattice lattice) {
    this.lattice = lattice;
  }

  /** Composes, and says whether the result stayed in proportion to the lattice. */
  boolean compose(ConceptTransducer concepts, IntToDoubleFunction boostOfLabel) {
    transducer = concepts;
    boost = boostOfLabel;
    Links source = lattice.links();
    clear(source.nodes());
    addState(ROOT);
    stateOf(source.startNode(), ROOT);
    int mostArcs = Math.min(MOST_ARCS, ARCS_PER_LINK * source.size());
    for (int place = 0; place < source.nodes(); place++) {
      int node = lattice.node(place);
      for (int state = firstAtNode[node]; state != NONE; state = nextAtNode[state]) {
        expand(state, node);
        if (arcs > mostArcs) {
          return false;
        }
      }
    }
    turnScoresIntoLosses();
    return true;
  }

  int states() {
    return states;
  }

  int arcs() {
    return arcs;
  }

  /** The score of the best path, boosts included. */
  double bestScore() {
    return best[START];
  }

  int firstArc(int state) {
    return firstArc[state];
  }

  int limitArc(int state) {
    return limitArc[state];
  }

  int target(int arc) {
    return targets[arc];
  }

  /** The link that an arc follows, or {@link SortedLattice#NONE}. */
  int link(int arc) {
    return links[arc];
  }

  /** At least 0, and infinite if the arc leads to a dead end. */
  double loss(int arc) {
    return weights[arc];
  }

  int firstPhrase(int arc) {
    return arc == 0 ? 0 : limitPhrase[arc - 1];
  }

  int limitPhrase(int arc) {
    return limitPhrase[arc];
  }

  /** What tells one of an arc's phrases from others: the phrase itself, or only its label. */
  int symbol(int index, boolean byPhrase) {
    int phrase = phrases.getInt(index);
    return byPhrase ? phrase : transducer.label(phrase);
  }

  /** Extends the hash of a string of symbols by an arc's. */
  long extend(long hash, int arc, boolean byPhrase) {
    long extended = hash;
    for (int index = firstPhrase(arc); index < limitPhrase(arc); index++) {
      extended = Hashes.pair(extended, symbol(index, byPhrase));
    }
    return extended;
  }

  private void clear(int nodes) {
    firstAtNode = Capacity.ensure(firstAtNode, nodes);
    rootAtNode = Capacity.ensure(rootAtNode, nodes);
    Arrays.fill(firstAtNode, 0, nodes, NONE);
    Arrays.fill(rootAtNode, 0, nodes, NONE);
    pairs.clear();
    phrases.clear();
    states = 0;
    arcs = 0;
  }

  private void expand(int state, int node) {
    Links source = lattice.links();
    firstArc[state] = arcs;
    if (node == source.endNode()) {
      transducer.finish(transducerStates[state], phrases);
      addArc(state, END, NONE, 0);
    } else {
      for (int link = lattice.firstLink(node); link != NONE; link = lattice.nextLink(link)) {
        int next = transducerStates[state];
        for (int word = lattice.firstWord(link); word < lattice.limitWord(link); word++) {
          next = transducer.step(next, lattice.hash(word), phrases);
        }
        addArc(state, stateOf(source.to(link), next), link, source.score(link));
      }
    }
    limitArc[state] = arcs;
  }

  private int stateOf(int node, int transducerState) {
    if (transducerState == ROOT) {
      if (rootAtNode[node] == NONE) {
        rootAtNode[node] = addStateAt(node, ROOT);
      }
      return rootAtNode[node];
    }
    int known = pairs.size();
    int pair = pairs.numberOf((long) node << 32 | transducerState);
    if (pair == known) {
      stateOfPair = Capacity.ensure(stateOfPair, pair + 1);
      stateOfPair[pair] = addStateAt(node, transducerState);
    }
    return stateOfPair[pair];
  }

  private int addStateAt(int node, int transducerState) {
    int state = addState(transducerState);
    nextAtNode[state] = firstAtNode[node];
    firstAtNode[node] = state;
    return state;
  }

  private int addState(int transducerState) {
    if (states == transducerStates.length) {
      transducerStates = Capacity.ensure(transducerStates, states + 1);
      nextAtNode = Capacity.ensure(nextAtNode, states + 1);
      firstArc = Capacity.ensure(firstArc, states + 1);
      limitArc = Capacity.ensure(limitArc, states + 1);
      best = Capacity.ensure(best, states + 1);
    }
    transducerStates[states] = transducerState;
    best[states] = states == END ? 0 : Double.NEGATIVE_INFINITY;
    return states++;
  }

  /** Adds an arc with the phrases that were emitted since the last one. */
  private void addArc(int source, int target, int link, double score) {
    if (arcs == targets.length) {
      sources = Capacity.ensure(sources, arcs + 1);
      targets = Capacity.ensure(targets, arcs + 1);
      links = Capacity.ensure(links, arcs + 1);
      limitPhrase = Capacity.ensure(limitPhrase, arcs + 1);
      weights = Capacity.ensure(weights, arcs + 1);
    }
    double weight = Links.finite(score);
    for (int index = firstPhrase(arcs); index < phrases.size(); index++) {
      weight += Links.finite(boost.applyAsDouble(symbol(index, false)));
    }
    sources[arcs] = source;
    targets[arcs] = target;
    links[arcs] = link;
    limitPhrase[arcs] = phrases.size();
    weights[arcs++] = weight;
  }

  /** Arcs were added in topological order, so one pass backwards finds each state's best path. */
  private void turnScoresIntoLosses() {
    for (int arc = arcs - 1; arc >= 0; arc--) {
      weights[arc] += best[targets[arc]];
      if (weights[arc] > best[sources[arc]]) {
        best[sources[arc]] = weights[arc];
      }
    }
    for (int arc = 0; arc < arcs; arc++) {
      boolean dead = weights[arc] == Double.NEGATIVE_INFINITY;
      weights[arc] = dead ? Double.POSITIVE_INFINITY : best[sources[arc]] - weights[arc];
    }
  }
}
