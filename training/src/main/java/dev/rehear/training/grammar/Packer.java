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
import java.util.stream.Stream;

/**
 * Lays an automaton out in a {@link Grammar}'s arrays. Each run of actions becomes the program of
 * the arc that read the symbol before it, so that matching takes one step for each symbol.
 */
final class Packer {
  private record Arc(int symbol, Action action, GrammarNode target) {}

  /** A state that reads or accepts, and the actions on the way to it. */
  private record Stop(Action action, GrammarNode node) {}

  private final Map<GrammarNode, List<Stop>> stops = new HashMap<>();
  private final Numbering<GrammarNode> states = new Numbering<>();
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
    // State 0 is a new one, which does not accept: no words are no reading.
    number(new GrammarNode(place));
    for (int state = 0; state < states.size(); state++) {
      List<Stop> from =
          state == 0 ? stops(start) : List.of(new Stop(Action.NONE, states.get(state)));
      List<Arc> sorted =
          from.stream().flatMap(this::arcs).sorted(Comparator.comparingInt(Arc::symbol)).toList();
      for (Arc arc : sorted) {
        int target = number(arc.target());
        sources.get(target).add(state);
        arcs.add(narrow(arc.symbol()));
        arcs.add(narrow(actions.of(arc.action())));
        arcs.add(narrow(target));
      }
      firstArcs.add(firstArcs.getInt(state) + sorted.size());
    }
    if (arcs.isEmpty()) {
      throw place.error("no words can match this grammar");
    }
    return new Grammar(
        alphabet, programs(texts), shortest(), arcs.toCharArray(), firstArcs.toIntArray());
  }

  private Stream<Arc> arcs(Stop from) {
    // Before the first word, 'begin' says nothing; in the first arc it would come a word late.
    List<Integer> early =
        from.action().instructions().stream().filter(code -> Op.of(code) != Op.BEGIN).toList();
    Action before = new Action(early, from.action().cost());
    List<Arc> arcs = new ArrayList<>();
    for (GrammarNode.Edge edge : from.node().edges) {
      if (edge.label() instanceof Read read) {
        for (Stop stop : stops(edge.target())) {
          arcs.add(new Arc(read.symbol(), join(before, stop.action()), stop.node()));
        }
      }
    }
    return arcs.stream();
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
    if (node.accepts || node.edges.stream().anyMatch(edge -> edge.label() instanceof Read)) {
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
      if (states.get(state).accepts) {
        shortest[state] = 0;
        queue.add(state);
      }
    }
    for (int i = 0; i < queue.size(); i++) {
      int state = queue.getInt(i);
      for (int source : sources.get(state)) {
        if (shortest[source] == Character.MAX_VALUE) {
          shortest[source] = (char) (shortest[state] + 1);
          queue.add(source);
        }
      }
    }
    return shortest;
  }

  private int number(GrammarNode node) {
    int state = states.of(node);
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
