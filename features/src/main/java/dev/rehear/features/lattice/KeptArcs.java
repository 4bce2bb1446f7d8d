package dev.rehear.features.lattice;

import static dev.rehear.features.lattice.Phrasing.UNKNOWN;
import static dev.rehear.features.lattice.SortedLattice.NONE;

import dev.rehear.features.text.Capacity;
import java.util.BitSet;

/**
 * The arcs that a {@link LatticeRescorer} keeps, and the lattice that they make. Reusable.
 *
 * <p>Most arcs of a real lattice only divide a pause or time a word in yet another way, and a
 * search for different wordings would try them all. So the lattice passes over the states that say
 * nothing, and has only the best of the <em>ways</em> that say the same between two others.
 */
final class KeptArcs {
  /** A state that says nothing stays if it has more ways on, which bounds the lattice's growth. */
  private static final int MOST_WAYS = 6;

  private final ArcQueue arcs;
  private final Phrasing phrasing;
  private final BitSet sources = new BitSet();
  private final Links written = new Links();
  private Links given = written;
  private int[] nextArcs = new int[0];
  private int spareNode;

  // For each state. One that stays has a single way, which leads to itself.
  private int[] firstArcs = new int[0];
  private int[] firstWays = new int[0];
  private int[] limitWays = new int[0];
  private int[] newestWaysTo = new int[0];

  // For each way: its first arc, the state that stays where it ends, and its score.
  private int ways;
  private int[] wayArcs = new int[0];
  private int[] wayEnds = new int[0];
  private double[] wayScores = new double[0];

  KeptArcs(ArcQueue arcs, Phrasing phrasing) {
    this.arcs = arcs;
    this.phrasing = phrasing;
  }

  /** Starts on a lattice that has so many {@link WordStates}. */
  void begin(Links links, int states) {
    given = links;
    spareNode = states;
    sources.clear();
    firstArcs = Capacity.ensure(firstArcs, states);
    firstWays = Capacity.ensure(firstWays, states);
    limitWays = Capacity.ensure(limitWays, states);
    newestWaysTo = Capacity.ensure(newestWaysTo, states);
  }

  /** Notes that a state is reached, and says whether that is new. */
  boolean reach(int state) {
    if (sources.get(state)) {
      return false;
    }
    sources.set(state);
    firstArcs[state] = NONE;
    return true;
  }

  /** Keeps an arc from a state that is reached. */
  void keep(int arc) {
    if (arc >= nextArcs.length) {
      nextArcs = Capacity.ensure(nextArcs, arc + 1);
    }
    nextArcs[arc] = firstArcs[arcs.source(arc)];
    firstArcs[arcs.source(arc)] = arc;
  }

  /** The lattice from a state to the end, valid until the next call. */
  Links write(int start) {
    written.clear(start, WordStates.END);
    ways = 0;
    for (int state = sources.nextSetBit(0); state >= 0; state = sources.nextSetBit(state + 1)) {
      int first = ways;
      boolean speaks = findWays(state);
      if (speaks || ways - first > MOST_WAYS || state == start || state == WordStates.END) {
        for (int way = first; way < ways; way++) {
          write(state, way);
        }
        ways = first;
        addWay(NONE, state, 0);
      }
      firstWays[state] = first;
      limitWays[state] = ways;
    }
    return written;
  }

  /** Adds the ways from a state, and says whether any has a word. */
  private boolean findWays(int state) {
    int first = ways;
    boolean speaks = false;
    for (int arc = firstArcs[state]; arc != NONE; arc = nextArcs[arc]) {
      speaks |= arcs.link(arc) != NONE;
      int target = arcs.target(arc);
      for (int on = firstWays[target]; on < limitWays[target]; on++) {
        int end = wayEnds[on];
        double score = arcs.score(arc) + wayScores[on];
        int way = newestWaysTo[end];
        if (way < first || way >= ways || wayEnds[way] != end || !sayTheSame(wayArcs[way], arc)) {
          newestWaysTo[end] = ways;
          addWay(arc, end, score);
        } else if (score > wayScores[way]) {
          wayArcs[way] = arc;
          wayScores[way] = score;
        }
      }
    }
    return speaks;
  }

  private boolean sayTheSame(int arc, int other) {
    return spelling(arc) == spelling(other) && arcs.sequel(arc) == arcs.sequel(other);
  }

  private int spelling(int arc) {
    return arcs.link(arc) == NONE ? NONE : given.spelling(arcs.link(arc));
  }

  private void addWay(int arc, int end, double score) {
    if (ways == wayArcs.length) {
      wayArcs = Capacity.ensure(wayArcs, ways + 1);
      wayEnds = Capacity.ensure(wayEnds, ways + 1);
      wayScores = Capacity.ensure(wayScores, ways + 1);
    }
    wayArcs[ways] = arc;
    wayEnds[ways] = end;
    wayScores[ways++] = score;
  }

  private void write(int from, int way) {
    int link = arcs.link(wayArcs[way]);
    int sequel = arcs.sequel(wayArcs[way]);
    int to = wayEnds[way];
    if (link == NONE) {
      writeUntimed(from, to, "", wayScores[way]);
      return;
    }
    if (sequel != UNKNOWN) {
      writeUntimed(spareNode, to, phrasing.text(sequel), 0);
      to = spareNode++;
    }
    written.add(
        from,
        to,
        given.spell(link),
        wayScores[way],
        given.start(link),
        given.end(link),
        given.acoustic(link));
  }

  private void writeUntimed(int from, int to, String word, double score) {
    written.add(from, to, word, score, Double.NaN, Double.NaN, Double.NaN);
  }
}
