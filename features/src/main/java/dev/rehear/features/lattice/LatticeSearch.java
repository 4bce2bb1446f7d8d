package dev.rehear.features.lattice;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.SeenKeys;
import dev.rehear.features.text.Tokenizer;
import java.util.function.IntToDoubleFunction;

/**
 * Draws a list of hypotheses from a lattice, each word with its times and acoustic score. A
 * workspace: not thread-safe, and allocates only to grow.
 *
 * <p>Hypotheses differ in their normalised words, and each is the best path that says them. A
 * lattice without a path gives an empty list. One with a cycle, or past the limits, gives a list
 * that has {@linkplain Hypotheses#overflowed() overflowed}. An unknown score adds nothing to a
 * path.
 */
public final class LatticeSearch {
  /** Favours no concept. */
  public static final IntToDoubleFunction NO_BOOST = label -> 0;

  private final SortedLattice lattice;
  private final Composition graph;
  private final ArcOrder order;
  private final PathSearch search;
  private final PathList leaders = new PathList();
  private final PathList paths = new PathList();
  private final SeenKeys listed = new SeenKeys();

  /** For each interpretation and then overall, the run of paths that are not yet in the list. */
  private int[] nextPath = new int[0];

  private int[] limitPath = new int[0];

  /** Takes the tokenizer by which two paths say the same words. */
  public LatticeSearch(Tokenizer tokenizer) {
    lattice = new SortedLattice(tokenizer);
    graph = new Composition(lattice);
    order = new ArcOrder(graph);
    search = new PathSearch(lattice, graph, order);
  }

  /** Replaces a list by the best word strings, best first. */
  public void standard(Links links, int count, Hypotheses into) {
    if (begin(links, into)) {
      addBest(count, into);
    }
  }

  /**
   * Replaces a list by the best word strings of the best interpretations. If the lattice holds so
   * many unfinished phrases at once that composing would take time out of proportion, the list is
   * the standard one of the same size.
   *
   * @param boost for a label, what each of its phrases adds to a path's score
   */
  public void structured(
      Links links,
      ConceptTransducer concepts,
      IntToDoubleFunction boost,
      ListShape shape,
      Hypotheses into) {
    if (!begin(links, into)) {
      return;
    }
    if (!graph.compose(concepts, boost)) {
      addBest(Math.max(shape.overall(), shape.interpretations() * shape.hypotheses()), into);
      return;
    }
    order.reset();
    leaders.clear();
    search.interpretations(shape.interpretations(), shape.byPhrase(), leaders);
    findWordings(shape);
    listed.clear();
    for (int taken = 0; taken < paths.size(); taken++) {
      int path = shape.byScore() ? takeBest() : taken;
      if (listed.add(wording(path))) {
        add(path, into);
      }
    }
  }

  private boolean begin(Links links, Hypotheses into) {
    into.clear();
    paths.clear();
    if (!lattice.read(links)) {
      into.overflow();
      return false;
    }
    return links.size() > 0;
  }

  private void addBest(int count, Hypotheses into) {
    // With no phrases there is one arc for each link, which is always in proportion.
    graph.compose(ConceptTransducer.EMPTY, NO_BOOST);
    order.reset();
    search.wordings(count, paths);
    for (int path = 0; path < paths.size(); path++) {
      add(path, into);
    }
  }

  private void findWordings(ListShape shape) {
    nextPath = Capacity.ensure(nextPath, leaders.size() + 1);
    limitPath = Capacity.ensure(limitPath, leaders.size() + 1);
    for (int leader = 0; leader < leaders.size(); leader++) {
      nextPath[leader] = paths.size();
      if (shape.hypotheses() > 1) {
        search.wordingsOf(leaders, leader, shape.hypotheses(), paths);
      }
      if (paths.size() == nextPath[leader]) {
        paths.add(leaders, leader);
      }
      limitPath[leader] = paths.size();
    }
    nextPath[leaders.size()] = paths.size();
    search.wordings(shape.overall(), paths);
    limitPath[leaders.size()] = paths.size();
  }

  private long wording(int path) {
    long hash = 0;
    for (int step = paths.firstStep(path); step < paths.limitStep(path); step++) {
      hash = lattice.extend(hash, graph.link(paths.arc(step)));
    }
    return hash;
  }

  /** Merges the runs, each of which is in order. */
  private int takeBest() {
    int best = SortedLattice.NONE;
    for (int run = 0; run <= leaders.size(); run++) {
      if (nextPath[run] < limitPath[run]
          && (best == SortedLattice.NONE
              || paths.loss(nextPath[run]) < paths.loss(nextPath[best]))) {
        best = run;
      }
    }
    return nextPath[best]++;
  }

  private void add(int path, Hypotheses into) {
    boolean scored = lattice.links().scored();
    into.add("", scored ? graph.bestScore() - paths.loss(path) : Double.NaN, Double.NaN);
    // The last arc of a path follows no link.
    for (int step = paths.firstStep(path); step < paths.limitStep(path) - 1; step++) {
      lattice.addWord(graph.link(paths.arc(step)), into);
    }
  }
}
