package dev.rehear.training.corpus;

import dev.rehear.Buffers;
import dev.rehear.Snapshots;
import dev.rehear.Turn;
import dev.rehear.features.lattice.LatticeSearch;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.turn.Input;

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
    new LatticeSearch(Tokenizer.CURRENT)
        .standard(Buffers.fill(new Input(), turn).links(), COUNT, list);
    return turn.toBuilder().nbest(Snapshots.hypotheses(list)).build();
  }
}
