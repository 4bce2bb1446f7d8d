package dev.rehear.features.values.grammar;

import dev.rehear.features.text.Capacity;

/**
 * All paths through a grammar from one position, followed side by side. A path is known by its last
 * step, and each step points to the one before. Reusable.
 */
final class PathTree {
  /** The most symbols in one reading. */
  static final int MAX_LENGTH = 128;

  /** The step that every path starts from. */
  static final int ROOT = 0;

  /** The second program of a step that passed no junction, and the first of a refused one. */
  static final int NO_PROGRAM = -1;

  // Together these bound the work for a symbol, at the price of a very ambiguous grammar's least
  // likely readings.
  private static final int MAX_IN_STATE = 8;
  private static final int MAX_AT_ONCE = 1024;

  /**
   * No one value takes this many steps. Past it the grammar is repeating ambiguous ones, and only
   * the likeliest path in each state goes on, if it is within the beam: time against rivals.
   */
  private static final int MANY_STEPS = 4096;

  private static final float BEAM = 1.5f;

  private int[] states = new int[16];
  private int[] parents = new int[16];
  private int[] programs = new int[16];
  private int[] secondPrograms = new int[16];
  private float[] costs = new float[16];

  /** For each step, the one before it of the same length and in the same state. */
  private int[] siblings = new int[16];

  private int size;

  /** The steps that have read n symbols lie between entries n and n + 1. */
  private final int[] firsts = new int[MAX_LENGTH + 2];

  /** For each state, how many of the newest steps are in it, and the last of those. */
  private int[] counts = new int[0];

  private int[] latest = new int[0];

  // What follows the symbol that is being read.
  private int nextSymbol;
  private int symbolsLeft;
  private boolean mayEnd;
  private int newest;
  private int mostInState;

  /** Follows the paths as far as they go, and returns the number of symbols in the longest. */
  int follow(Grammar grammar, Stretch stretch, int start) {
    if (counts.length < grammar.states()) {
      counts = new int[grammar.states()];
      latest = new int[grammar.states()];
    }
    size = ROOT + 1;
    firsts[1] = size;
    int longest = Math.min(MAX_LENGTH, stretch.size() - start);
    for (int length = 0; length < longest; length++) {
      int position = start + length;
      nextSymbol = stretch.symbol(position + 1);
      symbolsLeft = stretch.size() - position - 1;
      mayEnd = stretch.isBetweenWords(position + 1);
      newest = size;
      mostInState = size < MANY_STEPS ? MAX_IN_STATE : 1;
      float costLimit = size < MANY_STEPS ? Float.MAX_VALUE : leastCost(length) + BEAM;
      for (int step = firsts[length]; step < newest; step++) {
        if (costs[step] <= costLimit) {
          extend(grammar, step, stretch.symbol(position));
        }
      }
      if (size == newest) {
        return length;
      }
      for (int step = newest; step < size; step++) {
        counts[states[step]] = 0;
      }
      firsts[length + 2] = size;
    }
    return longest;
  }

  /** The number of steps in all the paths. */
  int size() {
    return size;
  }

  /** Notes that no path through a step is a reading. */
  void refuse(int step) {
    programs[step] = NO_PROGRAM;
  }

  boolean isRefused(int step) {
    return programs[step] == NO_PROGRAM;
  }

  int first(int length) {
    return firsts[length];
  }

  int limit(int length) {
    return firsts[length + 1];
  }

  int state(int step) {
    return states[step];
  }

  int parent(int step) {
    return parents[step];
  }

  int program(int step) {
    return programs[step];
  }

  /** The program that the step ran on leaving a junction, or {@link #NO_PROGRAM}. */
  int secondProgram(int step) {
    return secondPrograms[step];
  }

  /** The cost of the whole path up to this step. */
  float cost(int step) {
    return costs[step];
  }

  private float leastCost(int length) {
    float least = Float.MAX_VALUE;
    for (int step = firsts[length]; step < newest; step++) {
      least = Math.min(least, costs[step]);
    }
    return least;
  }

  private void extend(Grammar grammar, int step, int symbol) {
    int limit = grammar.limit(states[step]);
    int arc = grammar.seek(states[step], symbol);
    for (; arc < limit && grammar.symbol(arc) == symbol; arc++) {
      int target = grammar.target(arc);
      if (leadsOn(grammar, target)) {
        int program = grammar.program(arc);
        float cost = costs[step] + grammar.programs().cost(program);
        if (grammar.isJunction(target)) {
          fork(grammar, step, program, target, cost);
        } else {
          add(step, program, NO_PROGRAM, target, cost);
        }
      }
    }
  }

  private void fork(Grammar grammar, int step, int program, int junction, float cost) {
    for (int arc = grammar.first(junction); arc < grammar.limit(junction); arc++) {
      if (leadsOn(grammar, grammar.target(arc))) {
        int second = grammar.program(arc);
        add(step, program, second, grammar.target(arc), cost + grammar.programs().cost(second));
      }
    }
  }

  private boolean leadsOn(Grammar grammar, int state) {
    return (symbolsLeft > 0 && grammar.mayContinue(state, nextSymbol, symbolsLeft))
        || (mayEnd && grammar.accepts(state));
  }

  private void add(int parent, int program, int secondProgram, int state, float cost) {
    int step;
    if (counts[state] == mostInState) {
      step = costliest(state);
      if (costs[step] <= cost) {
        return;
      }
    } else if (size - newest < MAX_AT_ONCE) {
      step = size++;
      if (size > states.length) {
        grow();
      }
      counts[state]++;
      siblings[step] = latest[state];
      latest[state] = step;
    } else {
      return;
    }
    states[step] = state;
    parents[step] = parent;
    programs[step] = program;
    secondPrograms[step] = secondProgram;
    costs[step] = cost;
  }

  /** Of the newest steps in a full state, the last of those that cost the most. */
  private int costliest(int state) {
    int costliest = latest[state];
    for (int i = 1, step = siblings[costliest]; i < mostInState; i++, step = siblings[step]) {
      if (costs[step] > costs[costliest]) {
        costliest = step;
      }
    }
    return costliest;
  }

  private void grow() {
    states = Capacity.ensure(states, size);
    parents = Capacity.ensure(parents, states.length);
    programs = Capacity.ensure(programs, states.length);
    secondPrograms = Capacity.ensure(secondPrograms, states.length);
    siblings = Capacity.ensure(siblings, states.length);
    costs = Capacity.ensure(costs, states.length);
  }
}
