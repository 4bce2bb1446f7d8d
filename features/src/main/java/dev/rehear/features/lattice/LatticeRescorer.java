package dev.rehear.features.lattice;

import static dev.rehear.features.lattice.Phrasing.UNKNOWN;
import static dev.rehear.features.lattice.SortedLattice.NONE;

import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Tokenizer;

/**
 * Charges each path of a lattice for its unusual steps, by a {@link Phrasing}. Where a word always
 * has the same sequel, a path may also pay to have that put back, as a link without times. A
 * workspace: not thread-safe, and allocates only to grow.
 */
public final class LatticeRescorer {
  private final Phrasing phrasing;
  private final StepCosts costs;
  private final double unit;
  private final int keptLinks;
  private final SortedLattice lattice;
  private final WordStates states;
  private final WeighedArcs arcs = new WeighedArcs();
  private final Links rescored = new Links();
  private final Chars spelled = new Chars();
  private double misfit;

  public LatticeRescorer(Tokenizer tokenizer, Rescoring rescoring) {
    phrasing = rescoring.phrasing();
    costs = new StepCosts(tokenizer, rescoring);
    unit = rescoring.unit();
    keptLinks = rescoring.keptLinks();
    lattice = new SortedLattice(tokenizer);
    states = new WordStates(lattice, phrasing, this::charge, unit * rescoring.restoring());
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
    if (phrasing.isFree() || !given.scored() || !lattice.read(given) || !states.weigh()) {
      return given;
    }
    misfit = states.fall() / unit;
    int wanted = Math.max(keptLinks, given.size() / 4);
    states.findBest(wanted, arcs);
    double beam = arcs.beamOf(wanted);
    rescored.clear(WordStates.START, WordStates.END);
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

  private double charge(int word, int next) {
    return unit * costs.of(word, next);
  }

  private void write(int arc, Links given) {
    int link = arcs.link(arc);
    if (link == NONE) {
      addUntimed(arcs.source(arc), WordStates.END, "", arcs.score(arc));
      return;
    }
    int to = arcs.target(arc);
    if (arcs.sequel(arc) != UNKNOWN) {
      to = states.size() + arc; // a node of its own, between the word and its sequel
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
