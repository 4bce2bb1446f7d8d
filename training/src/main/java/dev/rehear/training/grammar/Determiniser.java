package dev.rehear.training.grammar;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Makes an automaton deterministic by the subset construction, taking actions as letters like the
 * symbols. That can take exponential time, so every step is paid for from the budget.
 */
final class Determiniser {
  /** What sorting one arc into a subset costs of the budget. */
  private static final int ARC_COST = 4;

  /** An edge, by the numbers of its label and its target. */
  private record Arc(int label, int target) {}

  private final Budget budget;
  private final Numbering<EdgeLabel> labels = new Numbering<>();
  private final Numbering<GrammarNode> nodes = new Numbering<>();

  // By the number of a node, counting all that it can skip to.
  private final List<List<Arc>> arcs = new ArrayList<>();
  private final BitSet accepting = new BitSet();

  private Determiniser(Budget budget) {
    this.budget = budget;
  }

  /** The states, the start first, with no skips or dead ends, and the same on every run. */
  static List<GrammarNode> determinise(GrammarNode start, Budget budget) {
    Determiniser determiniser = new Determiniser(budget);
    determiniser.nodes.of(start);
    determiniser.nodes.visit(determiniser::followSkips);
    determiniser.dropDeadEnds();
    return determiniser.subsets(start.place);
  }

  private void followSkips(GrammarNode node) {
    List<Arc> own = new ArrayList<>();
    Numbering<GrammarNode> reached = new Numbering<>();
    reached.of(node);
    reached.visit(
        member -> {
          budget.spend(1 + member.skips.size() + Budget.NEW_ITEM * member.edges.size(), node.place);
          member.skips.forEach(reached::of);
          member.edges.forEach(e -> own.add(new Arc(labels.of(e.label()), nodes.of(e.target()))));
          if (member.accepts) {
            accepting.set(nodes.of(node));
          }
        });
    arcs.add(own);
  }

  private void dropDeadEnds() {
    Map<Integer, List<Integer>> sources = new HashMap<>();
    for (int node = 0; node < arcs.size(); node++) {
      for (Arc arc : arcs.get(node)) {
        sources.computeIfAbsent(arc.target(), target -> new ArrayList<>()).add(node);
      }
    }
    Numbering<Integer> live = new Numbering<>();
    accepting.stream().forEach(live::of);
    live.visit(node -> sources.getOrDefault(node, List.of()).forEach(live::of));
    arcs.forEach(own -> own.removeIf(arc -> !live.has(arc.target())));
  }

  private List<GrammarNode> subsets(Place place) {
    Numbering<IntList> subsets = new Numbering<>();
    subsets.of(IntList.of(0));
    List<GrammarNode> states = new ArrayList<>(List.of(new GrammarNode(place)));
    for (int i = 0; i < states.size(); i++) {
      GrammarNode state = states.get(i);
      state.accepts = subsets.get(i).intStream().anyMatch(accepting::get);
      targetsByLabel(subsets.get(i))
          .forEach(
              (label, targets) -> {
                int next = subsets.of(new IntArrayList(targets));
                if (next == states.size()) {
                  budget.spend(Budget.NEW_ITEM, nodes.get(targets.first()).place);
                  states.add(new GrammarNode(place));
                }
                state.edges.add(new GrammarNode.Edge(labels.get(label), states.get(next)));
              });
    }
    return states;
  }

  private SortedMap<Integer, SortedSet<Integer>> targetsByLabel(IntList subset) {
    SortedMap<Integer, SortedSet<Integer>> targets = new TreeMap<>();
    for (int node : subset) {
      budget.spend(1 + ARC_COST * arcs.get(node).size(), nodes.get(node).place);
      for (Arc arc : arcs.get(node)) {
        targets.computeIfAbsent(arc.label(), label -> new TreeSet<>()).add(arc.target());
      }
    }
    return targets;
  }
}
