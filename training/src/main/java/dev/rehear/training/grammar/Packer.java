package dev.rehear.training.grammar;

import dev.rehear.features.values.grammar.Alphabet;
import dev.rehear.features.values.grammar.Grammar;
import dev.rehear.features.values.grammar.Op;
import dev.rehear.features.values.grammar.Programs;
import dev.rehear.training.grammar.EdgeLabel.Action;
import dev.rehear.training.grammar.EdgeLabel.Read;
import it.unimi.dsi.fastutil.chars.CharArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lays an automaton out in a {@link Grammar}'s arrays. Each run of actions becomes the program of
 * the arc that read the symbol before it, so that matching takes one step for each symbol.
 */
final class Packer {
  private record Arc(int symbol, Action action, State target) {}

  /** A node that reads or accepts, and the actions on the way to it. */
  private record Stop(Action action, GrammarNode node) {}

  /** A state of the packed grammar: a node that is a stop, or a junction to the node's stops. */
  private record State(GrammarNode node, boolean isJunction) {
    static State at(GrammarNode node) {
      return new State(node, false);
    }
  }

  /** One way to go on after a symbol. */
  private record Branch(Action action, State target) {}

  private final Map<GrammarNode, List<Stop>> stops = new HashMap<>();
  private final Map<GrammarNode, List<Branch>> branches = new HashMap<>();
  private final Numbering<State> states = new Numbering<>();
  private final Numbering<Action> actions = new Numbering<>();
  private final List<IntList> sources = new ArrayList<>();
  private final Budget budget = new Budget();
  private final Place place;

  Packer(Place place) {
    this.place = place;
  }

  Grammar pack(GrammarNode start, Alphabet alphabet, List<String> texts) {
    CharArrayList arcs = new CharArrayList();
    IntList firstArcs = IntArrayList.of(0);
    // State 0 is a new one that does not accept, so that a reading has at least one word.
    number(State.at(new GrammarNode(place)));
    for (int state = 0; state < states.size(); state++) {
      List<Arc> own = state == 0 ? reading(stops(start)) : arcs(states.get(state));
      for (Arc arc : own) {
        int target = number(arc.target());
        sources.get(target).add(state);
        arcs.add((char) arc.symbol());
        arcs.add(narrow(actions.of(arc.action())));
        arcs.add(narrow(target));
      }
      firstArcs.add(firstArcs.getInt(state) + own.size());
    }
    if (arcs.isEmpty()) {
      throw place.error("no words can match this grammar");
    }
    return new Grammar(
        alphabet, programs(texts), shortest(), arcs.toCharArray(), firstArcs.toIntArray());
  }

  private List<Arc> arcs(State state) {
    if (!state.isJunction()) {
      return reading(List.of(new Stop(Action.NONE, state.node())));
    }
    return stops(state.node()).stream()
        .map(stop -> new Arc(Grammar.NO_SYMBOL, stop.action(), State.at(stop.node())))
        .toList();
  }

  /** The arcs that read a symbol at any of the stops, in the order of their symbols. */
  private List<Arc> reading(List<Stop> origins) {
    List<Arc> arcs = new ArrayList<>();
    for (Stop from : origins) {
      // Before the first word, 'begin' says nothing; in the first arc it would come a word late.
      List<Integer> early =
          from.action().instructions().stream().filter(code -> Op.of(code) != Op.BEGIN).toList();
      Action before = new Action(early, from.action().cost());
      for (GrammarNode.Edge edge : from.node().edges) {
        if (edge.label() instanceof Read read) {
          for (Branch branch : branches.computeIfAbsent(edge.target(), this::branches)) {
            arcs.add(
                new Arc(narrow(read.symbol()), join(before, branch.action()), branch.target()));
          }
        }
      }
    }
    arcs.sort(Comparator.comparingInt(Arc::symbol));
    return arcs;
  }

  /**
   * A word's first action is most often its own, such as pushing its number, and what follows is
   * shared with other words. So that is where a junction goes.
   */
  private List<Branch> branches(GrammarNode from) {
    List<Branch> found = new ArrayList<>();
    if (isStop(from)) {
      found.add(new Branch(Action.NONE, State.at(from)));
    }
    for (GrammarNode.Edge edge : from.edges) {
      if (edge.label() instanceof Action first) {
        List<Stop> ahead = stops(edge.target());
        if (ahead.size() > 1) {
          found.add(new Branch(first, new State(edge.target(), true)));
        } else {
          ahead.forEach(
              only -> found.add(new Branch(join(first, only.action()), State.at(only.node()))));
        }
      }
    }
    return found;
  }

  private List<Stop> stops(GrammarNode from) {
    return stops.computeIfAbsent(
        from,
        node -> {
          List<Stop> found = new ArrayList<>();
          collectStops(node, Action.NONE, new HashSet<>(), found);
          return found;
        });
  }

  /** A loop of actions with no word in it is never taken. */
  private void collectStops(
      GrammarNode node, Action taken, Set<GrammarNode> path, List<Stop> found) {
    if (!path.add(node)) {
      return;
    }
    checkTagsInARow(path.size());
    if (isStop(node)) {
      found.add(new Stop(taken, node));
    }
    for (GrammarNode.Edge edge : node.edges) {
      budget.spend(1, place);
      if (edge.label() instanceof Action action) {
        collectStops(edge.target(), join(taken, action), path, found);
      }
    }
    path.remove(node);
  }

  private static boolean isStop(GrammarNode node) {
    return node.accepts || node.edges.stream().anyMatch(edge -> edge.label() instanceof Read);
  }

  private Action join(Action first, Action second) {
    Action both = first.then(second);
    checkTagsInARow(both.instructions().size());
    budget.spend(Budget.NEW_ITEM + both.instructions().size(), place);
    return both;
  }

  private void checkTagsInARow(int count) {
    if (count > Programs.MAX_LENGTH) {
      throw place.error("too many tags follow each other with no word between them");
    }
  }

  private Programs programs(List<String> texts) {
    float[] costs = new float[actions.size()];
    int[] firsts = new int[actions.size() + 1];
    IntList instructions = new IntArrayList();
    for (int i = 0; i < costs.length; i++) {
      costs[i] = actions.get(i).cost();
      instructions.addAll(actions.get(i).instructions());
      firsts[i + 1] = instructions.size();
    }
    return new Programs(costs, instructions.toIntArray(), firsts, texts);
  }

  /** For each state the fewest symbols to an accepting one, by a search backwards from those. */
  private char[] shortest() {
    char[] shortest = new char[states.size()];
    Arrays.fill(shortest, Character.MAX_VALUE);
    IntList queue = new IntArrayList();
    for (int state = 0; state < shortest.length; state++) {
      if (!states.get(state).isJunction() && states.get(state).node().accepts) {
        reach(state, 0, shortest, queue);
      }
    }
    for (int i = 0; i < queue.size(); i++) {
      int state = queue.getInt(i);
      for (int source : sources.get(state)) {
        reach(source, shortest[state] + 1, shortest, queue);
      }
    }
    return shortest;
  }

  /** A junction reads nothing, so it is as near the end as the nearest of its stops. */
  private void reach(int state, int symbols, char[] shortest, IntList queue) {
    if (shortest[state] == Character.MAX_VALUE) {
      shortest[state] = (char) symbols;
      queue.add(state);
      for (int source : sources.get(state)) {
        if (states.get(source).isJunction()) {
          reach(source, symbols, shortest, queue);
        }
      }
    }
  }

  private int number(State target) {
    int state = states.of(target);
    if (state == sources.size()) {
      sources.add(new IntArrayList());
    }
    return state;
  }

  private char narrow(int number) {
    if (number >= Grammar.MAX_ITEMS) {
      throw Budget.exceeded(place);
    }
    return (char) number;
  }
}
