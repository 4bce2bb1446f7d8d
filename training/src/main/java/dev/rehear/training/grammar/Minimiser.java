package dev.rehear.training.grammar;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;

/**
 * Merges the states of a deterministic automaton that have the same futures, by Moore's method.
 * Values are short, so it needs few rounds.
 */
final class Minimiser {
  private Minimiser() {}

  /** Takes all states, the start first and each with its edges in one order; gives the start. */
  static GrammarNode minimise(List<GrammarNode> nodes, Budget budget) {
    Numbering<GrammarNode> numbers = new Numbering<>();
    nodes.forEach(numbers::of);
    int[][] targets = new int[nodes.size()][];
    int[] classes = new int[nodes.size()];
    Numbering<Shape> shapes = new Numbering<>();
    for (int i = 0; i < classes.length; i++) {
      List<GrammarNode.Edge> edges = nodes.get(i).edges;
      targets[i] = edges.stream().mapToInt(edge -> numbers.of(edge.target())).toArray();
      classes[i] =
          shapes.of(
              new Shape(
                  nodes.get(i).accepts, edges.stream().map(GrammarNode.Edge::label).toList()));
    }
    int count = shapes.size();
    for (int before = 0; before < count; ) {
      budget.spend(classes.length, nodes.get(0).place);
      before = count;
      count = refine(classes, targets);
    }
    return merge(nodes, classes, targets).get(0);
  }

  /** Splits classes whose members lead to different classes, and returns how many there are. */
  private static int refine(int[] classes, int[][] targets) {
    int[] old = classes.clone();
    Numbering<IntList> futures = new Numbering<>();
    for (int i = 0; i < classes.length; i++) {
      IntList future = new IntArrayList(targets[i].length + 1);
      future.add(old[i]);
      for (int target : targets[i]) {
        future.add(old[target]);
      }
      classes[i] = futures.of(future);
    }
    return futures.size();
  }

  /** Keeps the first member of each class, and points its edges at the other first members. */
  private static List<GrammarNode> merge(List<GrammarNode> nodes, int[] classes, int[][] targets) {
    List<GrammarNode> kept = new ArrayList<>();
    for (int i = 0; i < classes.length; i++) {
      if (classes[i] == kept.size()) {
        kept.add(nodes.get(i));
      }
    }
    for (int i = 0; i < classes.length; i++) {
      List<GrammarNode.Edge> edges = nodes.get(i).edges;
      for (int e = 0; e < edges.size(); e++) {
        edges.set(e, new GrammarNode.Edge(edges.get(e).label(), kept.get(classes[targets[i][e]])));
      }
    }
    return kept;
  }

  private record Shape(boolean accepts, List<EdgeLabel> labels) {}
}
