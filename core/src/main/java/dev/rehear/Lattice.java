package dev.rehear;

import dev.rehear.features.lattice.LatticeSearch;
import dev.rehear.features.lattice.Links;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Limits;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.turn.Input;
import java.util.List;

/**
 * A recognizer's word lattice for one turn, with its words on the links. NaN means unknown.
 *
 * <pre>{@code
 * lattice.clear(0, 2)
 *     .add(0, 1, "cheap", -0.1).add(0, 1, "chip", -2.3)
 *     .add(1, 2, "food", 0);
 * }</pre>
 *
 * <p>Links may come in any order, nodes may have any numbers, and dead ends do no harm. A lattice
 * with a cycle, or with more than {@link #MAX_LINKS} links, is rejected with {@link Reason#LIMIT}.
 *
 * <p>It belongs to no model, copies what it is given, and is meant to be reused: it allocates only
 * to grow. Not thread-safe.
 */
public final class Lattice {
  /** The most links that a lattice may have. */
  public static final int MAX_LINKS = Limits.LINKS;

  private final Input input = new Input();

  /** Makes an empty lattice. */
  public Lattice() {
    clear(0, 0);
  }

  /** Empties the lattice, and names the nodes where its paths will begin and end. */
  public Lattice clear(int startNode, int endNode) {
    input.clear().beginLattice(startNode, endNode);
    return this;
  }

  /**
   * Names the source, so that its scores are trusted only if the model has learned their scale. The
   * name stays when the lattice is emptied.
   */
  public Lattice recognizer(CharSequence name) {
    input.recognizer().set(name);
    return this;
  }

  /**
   * Adds a link.
   *
   * @param word as the recognizer wrote it; {@code ""} or a filler such as {@code <sil>} for none
   * @param score what the link adds to a path's score: a natural log, higher is better, with the
   *     acoustic and language model scores already weighed against each other
   */
  public Lattice add(int from, int to, CharSequence word, double score) {
    return add(from, to, word, score, Double.NaN, Double.NaN, Double.NaN);
  }

  /** Adds a link with its times in seconds and its unscaled acoustic log-likelihood in nats. */
  public Lattice add(
      int from,
      int to,
      CharSequence word,
      double score,
      double start,
      double end,
      double acoustic) {
    input.links().add(from, to, word, score, start, end, acoustic);
    return this;
  }

  /**
   * Adds a phone from a phone-loop decoding of the same speech, with its times in seconds and its
   * log-likelihood in nats.
   */
  public Lattice addPhone(double start, double end, double acoustic) {
    input.phones().add(start, end, acoustic);
    return this;
  }

  /** Empties the lattice and fills it from a graph. */
  public Lattice set(WordGraph graph) {
    Buffers.fill(input.clear(), graph);
    return this;
  }

  /** The number of links. */
  public int size() {
    return input.links().size();
  }

  /** An immutable copy of the links, with the nodes numbered afresh. */
  public WordGraph toGraph() {
    return Snapshots.graph(input.links());
  }

  /**
   * The best paths that differ in their words, best first and without fillers. This allocates.
   *
   * @throws IllegalStateException if the lattice has a cycle or is past a limit
   */
  public List<Hypothesis> bestPaths(int count) {
    Links links = input.links();
    Hypotheses list = new Hypotheses();
    new LatticeSearch(Tokenizer.CURRENT).standard(links, count, list);
    if (list.overflowed() && list.size() == 0 && !links.overflowed()) {
      throw new IllegalStateException("the lattice has a cycle");
    }
    input.phones().align(list);
    if (list.overflowed()) {
      throw new IllegalStateException(
          "the lattice is past the limit of "
              + Limits.LINKS
              + " links, "
              + Limits.WORDS
              + " words or "
              + Limits.CHARACTERS
              + " characters");
    }
    return Snapshots.hypotheses(list);
  }

  Input input() {
    return input;
  }
}
