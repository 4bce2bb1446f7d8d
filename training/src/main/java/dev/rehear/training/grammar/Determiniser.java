package dev.rehear.training.grammar;

import dk.brics.automaton.Automaton;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes an automaton deterministic, taking actions as letters like the symbols.
 *
 * <p>The library tries every letter in every state, so a label is given to it as two small letters,
 * its high and its low bits, and not as one of thousands.
 */
final class Determiniser {
  private static final int LOW_BITS = 6;
  private static final int LOW_MASK = (1 << LOW_BITS) - 1;

  /** The library's work for each member of a subset grows with the number of letters. */
  private static final int LABELS_PER_STEP = 500;

  private final Numbering<EdgeLabel> labels = new Numbering<>();
  private final Numbering<Node> nodes = new Numbering<>();
  private final List<State> states = new ArrayList<>();
  private final Budget budget;

  private Determiniser(Budget budget) {
    this.budget = budget;
  }

  /** The states, the start first, with no skips or dead ends, and the same on every run. */
  static List<Node> determinise(Node start, Budget budget) {
    Determiniser determiniser = new Determiniser(budget);
    Automaton automaton = determiniser.encode(start);
    automaton.determinize();
    automaton.removeDeadTransitions();
    return determiniser.decode(automaton.getInitialState(), start.place);
  }

  private Automaton encode(Node start) {
    Automaton automaton = new Automaton();
    automaton.setInitialState(state(start));
    automaton.setDeterministic(false);
    for (int i = 0; i < nodes.size(); i++) {
      copyEdges(nodes.get(i), states.get(i));
    }
    return automaton;
  }

  /** Gives a state the edges of a node and of all that it can skip to. */
  private void copyEdges(Node node, State state) {
    Map<Integer, State> halfway = new HashMap<>();
    Numbering<Node> reached = new Numbering<>();
    reached.of(node);
    for (int i = 0; i < reached.size(); i++) {
      Node member = reached.get(i);
      budget.spend(1 + member.skips.size() + Budget.NEW_ITEM * member.edges.size(), node.place);
      member.skips.forEach(reached::of);
      state.setAccept(state.isAccept() || member.accepts);
      for (Node.Edge edge : member.edges) {
        int label = labels.of(edge.label());
        halfway
            .computeIfAbsent(label >> LOW_BITS, high -> new MeteredState(node.place))
            .addTransition(new SpreadTransition(label & LOW_MASK, state(edge.target())));
      }
    }
    halfway.forEach((high, to) -> state.addTransition(new SpreadTransition(high, to)));
  }

  private State state(Node node) {
    int number = nodes.of(node);
    if (number == states.size()) {
      states.add(new MeteredState(node.place));
    }
    return states.get(number);
  }

  private List<Node> decode(State start, Place place) {
    Numbering<State> found = new Numbering<>();
    List<Node> decoded = new ArrayList<>(List.of(new Node(place)));
    found.of(start);
    for (int i = 0; i < found.size(); i++) {
      Node node = decoded.get(i);
      node.accepts = found.get(i).isAccept();
      for (Step high : steps(found.get(i))) {
        for (Step low : steps(high.target())) {
          int target = found.of(low.target());
          if (target == decoded.size()) {
            decoded.add(new Node(place));
          }
          EdgeLabel label = labels.get((high.letter() << LOW_BITS) | low.letter());
          node.edges.add(new Node.Edge(label, decoded.get(target)));
        }
      }
    }
    return decoded;
  }

  private static List<Step> steps(State state) {
    List<Step> steps = new ArrayList<>();
    for (Transition transition : state.getSortedTransitions(false)) {
      for (int letter = transition.getMin(); letter <= transition.getMax(); letter++) {
        steps.add(new Step(letter, transition.getDest()));
      }
    }
    return steps;
  }

  /** The library hashes a transition by its letter alone, which is slow when many share one. */
  @SuppressWarnings("serial")
  private static final class SpreadTransition extends Transition {
    SpreadTransition(int letter, State target) {
      super((char) letter, target);
    }

    @Override
    public int hashCode() {
      return super.hashCode() + System.identityHashCode(getDest());
    }

    @Override
    public boolean equals(Object other) {
      return super.equals(other);
    }
  }

  private record Step(int letter, State target) {}

  /**
   * Determinising can take exponential time, and the library has no limit. It hashes a state each
   * time that it puts one in a subset, so that is where its work is counted and stopped.
   */
  @SuppressWarnings("serial")
  private final class MeteredState extends State {
    private final Place place;

    MeteredState(Place place) {
      budget.spend(Budget.NEW_ITEM, place);
      this.place = place;
    }

    @Override
    public int hashCode() {
      budget.spend(1 + labels.size() / LABELS_PER_STEP, place);
      return super.hashCode();
    }

    @Override
    public boolean equals(Object other) {
      return this == other;
    }
  }
}
