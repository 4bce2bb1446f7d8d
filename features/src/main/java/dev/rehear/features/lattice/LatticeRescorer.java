package dev.rehear.features.lattice;

import static dev.rehear.features.lattice.SortedLattice.NONE;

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
  private final Quota quota;
  private final SortedLattice lattice;
  private final WordStates states;
  private final ArcQueue arcs = new ArcQueue();
  private final KeptArcs kept;

  private double misfit;

  public LatticeRescorer(Tokenizer tokenizer, Rescoring rescoring) {
    phrasing = rescoring.phrasing();
    costs = new StepCosts(tokenizer, rescoring);
    unit = rescoring.unit();
    quota = rescoring.kept();
    lattice = new SortedLattice(tokenizer);
    states = new WordStates(lattice, rescoring, costs);
    kept = new KeptArcs(arcs, phrasing);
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
    int wanted = quota.of(given);
    arcs.clear();
    kept.begin(given, states.size());
    reach(states.start(), 0);
    for (int arc = arcs.take(wanted); arc != NONE; arc = arcs.take(wanted)) {
      kept.keep(arc);
      reach(arcs.target(arc), arcs.loss(arc));
    }
    Links rescored = kept.write(states.start());
    return rescored.overflowed() ? given : rescored;
  }

  /** By how many nats of the phrasing the last lattice's best path fell through rescoring. */
  public double misfit() {
    return misfit;
  }

  private void reach(int state, double loss) {
    if (kept.reach(state)) {
      states.queueArcs(state, loss, arcs);
    }
  }
}
