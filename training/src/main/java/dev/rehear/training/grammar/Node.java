package dev.rehear.training.grammar;

import java.util.ArrayList;
import java.util.List;

/** A state of an automaton under construction. */
final class Node {
  record Edge(EdgeLabel label, Node target) {}

  /** The user's rule that this state came from. */
  final Place place;

  final List<Edge> edges = new ArrayList<>();

  /** The states that are reached from here for nothing. */
  final List<Node> skips = new ArrayList<>();

  boolean accepts;

  Node(Place place) {
    this.place = place;
  }
}
