package dev.rehear.training.grammar;

import dev.rehear.features.values.grammar.Op;
import dev.rehear.training.grammar.EdgeLabel.Action;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Refuses a calculation that lacks a number on some path: it would silently match nothing. */
final class StackCheck {
  private final Map<GrammarNode, Integer> leastDepths = new HashMap<>();
  private final Deque<GrammarNode> changed = new ArrayDeque<>();

  private StackCheck() {}

  static void check(GrammarNode start, Budget budget) {
    StackCheck check = new StackCheck();
    check.reach(start, 0);
    while (!check.changed.isEmpty()) {
      GrammarNode node = check.changed.remove();
      budget.spend(1 + node.skips.size(), node.place);
      int depth = check.leastDepths.getOrDefault(node, 0);
      node.skips.forEach(next -> check.reach(next, depth));
      node.edges.forEach(
          edge -> check.reach(edge.target(), after(edge.label(), depth, node.place)));
    }
  }

  private void reach(GrammarNode node, int depth) {
    if (depth < leastDepths.getOrDefault(node, Integer.MAX_VALUE)) {
      leastDepths.put(node, depth);
      changed.add(node);
    }
  }

  private static int after(EdgeLabel label, int before, Place place) {
    int depth = before;
    if (label instanceof Action action) {
      for (int instruction : action.instructions()) {
        Op op = Op.of(instruction);
        if (depth < op.pops()) {
          String name = op.name().toLowerCase(Locale.ROOT);
          throw place.error("'" + name + "' needs more numbers than the tags before it leave");
        }
        depth += op.pushes() - op.pops();
      }
    }
    return depth;
  }
}
