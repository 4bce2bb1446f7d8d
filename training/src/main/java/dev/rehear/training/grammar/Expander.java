package dev.rehear.training.grammar;

import dev.rehear.training.grammar.EdgeLabel.Action;
import dev.rehear.training.grammar.EdgeLabel.Read;
import dev.rehear.training.grammar.Expansion.Choice;
import dev.rehear.training.grammar.Expansion.Cost;
import dev.rehear.training.grammar.Expansion.Reference;
import dev.rehear.training.grammar.Expansion.Repeat;
import dev.rehear.training.grammar.Expansion.Sequence;
import dev.rehear.training.grammar.Expansion.Tag;
import dev.rehear.training.grammar.Expansion.Token;
import dev.rehear.training.grammar.Scope.Bound;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Expands rules into one automaton, back to front: each part is built given the state that follows
 * it. A rule met again with the same state to follow is shared, which turns right recursion into a
 * loop.
 */
final class Expander {
  /** A compiled level takes over a kilobyte of the stack, and a thread may have only a megabyte. */
  private static final int MAX_DEPTH = 400;

  private final AlphabetBuilder alphabet;
  private final Tags tags;
  private final Budget budget;

  /** For each rule, its first state for each state that follows. */
  private final IdentityHashMap<Jsgf.Rule, Map<GrammarNode, GrammarNode>> built =
      new IdentityHashMap<>();

  private final IdentityHashMap<Jsgf.Rule, GrammarNode> underWay = new IdentityHashMap<>();
  private Place place;
  private int depth;
  private boolean usesBuiltIns;

  Expander(AlphabetBuilder alphabet, Tags tags, Budget budget, Place place) {
    this.alphabet = alphabet;
    this.tags = tags;
    this.budget = budget;
    this.place = place;
  }

  /** The first state of an automaton that accepts any of the rules, and then takes an action. */
  GrammarNode expand(List<Bound> rules, Action last) {
    GrammarNode accepting = newNode();
    accepting.accepts = true;
    GrammarNode end = action(last, accepting);
    GrammarNode start = newNode();
    rules.forEach(rule -> start.skips.add(rule(rule, rule.rule().place(), end)));
    return start;
  }

  /** Whether the automaton holds a built-in type. */
  boolean usesBuiltIns() {
    return usesBuiltIns;
  }

  private GrammarNode build(Expansion expansion, Scope scope, GrammarNode next) {
    budget.spend(1, place);
    if (++depth > MAX_DEPTH) {
      throw place.error("rules are nested too deeply");
    }
    GrammarNode first = next;
    if (expansion instanceof Token token) {
      first = token(token.text(), scope, next);
    } else if (expansion instanceof Tag tag) {
      first = action(tags.compile(tag, scope.isBuiltIn()), next);
    } else if (expansion instanceof Cost cost) {
      first = action(new Action(List.of(), cost.cost()), next);
    } else if (expansion instanceof Reference use) {
      first = rule(scope.get(use.name(), use.place()), use.place(), next);
    } else if (expansion instanceof Sequence sequence) {
      for (int i = sequence.items().size() - 1; i >= 0; i--) {
        first = build(sequence.items().get(i), scope, first);
      }
    } else if (expansion instanceof Choice choice) {
      first = newNode();
      for (Expansion alternative : choice.alternatives()) {
        first.skips.add(build(alternative, scope, next));
      }
    } else if (expansion instanceof Repeat repeat) {
      GrammarNode again = newNode();
      first = build(repeat.body(), scope, again);
      again.skips.addAll(List.of(first, next));
    }
    depth--;
    return first;
  }

  private GrammarNode rule(Bound bound, Place use, GrammarNode next) {
    Jsgf.Rule rule = bound.rule();
    if (bound.scope().isBuiltIn() && !usesBuiltIns) {
      usesBuiltIns = true;
      budget.allowForBuiltIns();
    }
    Map<GrammarNode, GrammarNode> firsts = built.computeIfAbsent(rule, any -> new HashMap<>());
    GrammarNode follower = underWay.get(rule);
    if (follower != null && !follower.equals(next)) {
      throw use.error(
          "<" + rule.name() + "> may lead back to itself only at its very end, after any tag");
    }
    GrammarNode first = firsts.get(next);
    if (first == null) {
      Place outer = place;
      place = bound.scope().isBuiltIn() ? outer : rule.place();
      first = newNode();
      firsts.put(next, first);
      underWay.put(rule, next);
      first.skips.add(build(rule.body(), bound.scope(), next));
      underWay.remove(rule);
      place = outer;
    }
    return first;
  }

  private GrammarNode token(String text, Scope scope, GrammarNode next) {
    List<Read> symbols = alphabet.symbols(text);
    if (!scope.isBuiltIn()) {
      alphabet.noteIfLetter(text);
    }
    GrammarNode first =
        scope.isBuiltIn() || symbols.isEmpty() ? next : action(tags.said(text), next);
    for (int i = symbols.size() - 1; i >= 0; i--) {
      first = edge(symbols.get(i), first);
    }
    return first;
  }

  private GrammarNode action(Action action, GrammarNode next) {
    return action.equals(Action.NONE) ? next : edge(action, next);
  }

  private GrammarNode edge(EdgeLabel label, GrammarNode next) {
    GrammarNode node = newNode();
    node.edges.add(new GrammarNode.Edge(label, next));
    return node;
  }

  private GrammarNode newNode() {
    budget.spend(Budget.NEW_ITEM, place);
    return new GrammarNode(place);
  }
}
