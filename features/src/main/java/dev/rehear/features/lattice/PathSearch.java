package dev.rehear.features.lattice;

import static dev.rehear.features.lattice.Composition.END;
import static dev.rehear.features.lattice.Composition.START;
import static dev.rehear.features.lattice.SortedLattice.NONE;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Limits;
import dev.rehear.features.text.SeenKeys;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Finds the best paths of a composition that differ in their interpretations or in their words.
 *
 * <p>The search is best first. Prefixes that reach the same place have the same futures, so one
 * that says the same as an earlier one there is dropped, and so is any after the first n: that
 * bounds the work by n times the arcs, however many paths there are. Within one interpretation, a
 * place is a state together with the number of symbols matched so far.
 *
 * <p>Most arcs are never taken, so a prefix waits in the queue with only its best untried one.
 */
final class PathSearch {
  /** A search within one interpretation gives up past this many times the usual bound. */
  private static final int PLACES_PER_STATE = 32;

  private static final int MOST_STEPS = 3 * Limits.LINKS;

  private enum Mode {
    INTERPRETATIONS,
    WORDINGS,
    WORDINGS_OF_ONE
  }

  private final SortedLattice lattice;
  private final Composition graph;
  private final ArcOrder order;
  private final Prefixes prefixes = new Prefixes();
  private final PrefixQueue queue = new PrefixQueue();
  private final SeenKeys said = new SeenKeys();
  private final SeenKeys places = new SeenKeys();
  private final IntArrayList sought = new IntArrayList();
  private int[] visits = new int[0];
  private Mode mode = Mode.WORDINGS;
  private boolean byPhrase;
  private int mostVisits;
  private int tries;

  PathSearch(SortedLattice lattice, Composition graph, ArcOrder order) {
    this.lattice = lattice;
    this.graph = graph;
    this.order = order;
  }

  /** Adds the best path of each of the best interpretations. */
  void interpretations(int count, boolean phrasesDiffer, PathList into) {
    byPhrase = phrasesDiffer;
    search(Mode.INTERPRETATIONS, count, into);
  }

  /** Adds the best path of each of the best word strings. */
  void wordings(int count, PathList into) {
    search(Mode.WORDINGS, count, into);
  }

  /** The same, among those with the interpretation of a path from {@link #interpretations}. */
  void wordingsOf(PathList found, int path, int count, PathList into) {
    sought.clear();
    for (int step = found.firstStep(path); step < found.limitStep(path); step++) {
      int arc = found.arc(step);
      for (int index = graph.firstPhrase(arc); index < graph.limitPhrase(arc); index++) {
        sought.add(graph.symbol(index, byPhrase));
      }
    }
    search(Mode.WORDINGS_OF_ONE, count, into);
  }

  private void search(Mode kind, int count, PathList into) {
    begin(kind, count);
    postpone(Prefixes.EMPTY, order.best(START));
    long mostTries = Math.min(MOST_STEPS, (long) PLACES_PER_STATE * count * graph.arcs());
    int before = into.size();
    while (into.size() - before < count
        && !queue.isEmpty()
        && tries <= mostTries
        && into.steps() <= MOST_STEPS) {
      int path = complete(queue.take());
      if (path != NONE) {
        into.add(prefixes, path);
      }
    }
  }

  private void begin(Mode kind, int count) {
    mode = kind;
    mostVisits = count;
    tries = 0;
    prefixes.reset();
    queue.clear();
    said.clear();
    places.clear();
    if (mode != Mode.WORDINGS_OF_ONE) {
      visits = Capacity.ensure(visits, graph.states());
      Arrays.fill(visits, 0, graph.states(), 0);
    }
  }

  /**
   * Extends a prefix by its best untried arc, and then by best arcs to the end. Those lose nothing,
   * so no prefix in the queue could come before them.
   *
   * @return the whole path, or NONE if it is dropped on the way
   */
  private int complete(int waiting) {
    int prefix = waiting;
    int arc = prefixes.untried(prefix);
    while (prefix != NONE && arc != NONE) {
      postpone(prefix, mode == Mode.INTERPRETATIONS ? order.nextRival(arc) : order.next(arc));
      prefix = extend(prefix, arc);
      arc = order.best(graph.target(arc));
    }
    return prefix;
  }

  private void postpone(int prefix, int arc) {
    if (arc != NONE) {
      prefixes.setUntried(prefix, arc);
      queue.add(prefix, prefixes.loss(prefix) + graph.loss(arc));
    }
  }

  /** The longer prefix, or NONE unless it is one of the first at its place to say something new. */
  private int extend(int prefix, int arc) {
    tries++;
    int matched = 0;
    int place = graph.target(arc);
    if (mode == Mode.WORDINGS_OF_ONE) {
      matched = match(arc, prefixes.matched(prefix));
      if (matched == NONE) {
        return NONE;
      }
      place = placeOf(graph.target(arc), matched);
    }
    long hash = say(prefixes.hash(prefix), arc);
    if (visits[place] == mostVisits || !said.add(hash + place)) {
      return NONE;
    }
    visits[place]++;
    return prefixes.add(prefix, arc, matched, hash, prefixes.loss(prefix) + graph.loss(arc));
  }

  private int placeOf(int state, int matched) {
    int known = places.size();
    int place = places.numberOf((long) state << 32 | matched);
    if (place == known) {
      visits = Capacity.ensure(visits, place + 1);
      visits[place] = 0;
    }
    return place;
  }

  private long say(long before, int arc) {
    return mode == Mode.INTERPRETATIONS
        ? graph.extend(before, arc, byPhrase)
        : lattice.extend(before, graph.link(arc));
  }

  /** The number of sought symbols that are matched after an arc, or NONE if it strays. */
  private int match(int arc, int matched) {
    int next = matched;
    for (int index = graph.firstPhrase(arc); index < graph.limitPhrase(arc); index++) {
      if (next == sought.size() || sought.getInt(next++) != graph.symbol(index, byPhrase)) {
        return NONE;
      }
    }
    return graph.target(arc) == END && next < sought.size() ? NONE : next;
  }
}
