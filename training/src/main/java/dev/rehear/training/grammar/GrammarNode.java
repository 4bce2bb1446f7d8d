package dev.rehear.training.grammar;

import java.util.ArrayList;
import java.util.List;

/** A state of an automaton under construction. */
final class GrammarNode {
  record Edge(EdgeLabel label, GrammarNode target) {}

  /** The user's rule that this state came from. */
  final Place place;

  final List<Edge> edges = new ArrayList<>();

  /** The states that are reached from here for nothing. */
  final List<GrammarNode> skips = new ArrayList<>();

  boolean accepts;

  GrammarNode(Place place) {
    this.place = place;
  }
}
