package dev.rehear.training.corpus;

import dev.rehear.Turn;
import dev.rehear.core.turn.Input;
import dev.rehear.core.turn.Snapshots;
import dev.rehear.features.lattice.LatticeSearch;
import dev.rehear.features.text.Hypotheses;

/** Gives a list to turns that have only a lattice, for the steps that read lists. */
public final class BestPaths {
  private static final int COUNT = 10;

  private BestPaths() {}

  /** The turn with its lattice's best paths if it has no list. A cyclic lattice has none. */
  public static Turn addTo(Turn turn) {
    if (turn.lattice() == null || !turn.nbest().isEmpty()) {
      return turn;
    }
    Hypotheses list = new Hypotheses();
    new LatticeSearch().standard(new Input().set(turn).links(), COUNT, list);
    return turn.toBuilder().nbest(Snapshots.hypotheses(list)).build();
  }
}
