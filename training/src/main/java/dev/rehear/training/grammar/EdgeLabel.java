package dev.rehear.training.grammar;

import java.util.ArrayList;
import java.util.List;

/** What an edge of an automaton does: it reads a symbol or takes an action. */
sealed interface EdgeLabel {
  record Read(int symbol) implements EdgeLabel {}

  /** Instructions to run, and what they add to a reading's distance. */
  record Action(List<Integer> instructions, float cost) implements EdgeLabel {
    static final Action NONE = new Action(List.of(), 0);

    static Action of(int instruction) {
      return new Action(List.of(instruction), 0);
    }

    Action then(Action next) {
      if (equals(NONE)) {
        return next;
      }
      List<Integer> both = new ArrayList<>(instructions);
      both.addAll(next.instructions);
      return new Action(both, cost + next.cost);
    }
  }
}
