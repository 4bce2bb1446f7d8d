package dev.rehear.features.values.grammar;

import dev.rehear.features.text.Room;

/**
 * All paths through a grammar from one position, followed side by side. A path is known by its last
 * step, and each step points to the one before. Reusable.
 */
final class PathTree {
  /** The most symbols in one reading. */
  static final int MAX_LENGTH = 128;

  /** The step that every path starts from. */
  static final int ROOT = 0;

  // Together these bound the work for a symbol, however ambiguous the grammar.
  private static final int MAX_IN_STATE = 8;
  private static final int MAX_AT_ONCE = 1024;

  private int[] states = new int[16];
  private int[] parents = new int[16];
  private int[] programs = new int[16];
  private float[] costs = new float[16];
  private int size;

  /** The steps that have read n symbols lie between entries n and n + 1. */
  private final int[] firsts = new int[MAX_LENGTH + 2];

  /** The newest steps in each state; all 0 between symbols. */
  private int[] crowds = new int[0];

  /** Follows the paths as far as they go, and returns the number of symbols in the longest. */
  int follow(Grammar grammar, Stretch stretch, int start) {
    if (crowds.length < grammar.states()) {
      crowds = new int[grammar.states()];
    }
    size = ROOT + 1;
    firsts[1] = size;
    int longest = Math.min(MAX_LENGTH, stretch.size() - start);
    for (int length = 0; length < longest; length++) {
      int newest = size;
      for (int step = firsts[length]; step < newest; step++) {
        extend(grammar, stretch, step, start + length, newest);
      }
      if (size == newest) {
        return length;
      }
      for (int step = newest; step < size; step++) {
        crowds[states[step]] = 0;
      }
      firsts[length + 2] = size;
    }
    return longest;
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

  /** The cost of the whole path up to this step. */
  float cost(int step) {
    return costs[step];
  }

  private void extend(Grammar grammar, Stretch stretch, int step, int position, int newest) {
    int symbol = stretch.symbol(position);
    int next = stretch.symbol(position + 1);
    int left = stretch.size() - position - 1;
    boolean mayEnd = stretch.isBetweenWords(position + 1);
    int limit = grammar.limit(states[step]);
    int arc = grammar.seek(states[step], symbol);
    for (; arc < limit && grammar.symbol(arc) == symbol; arc++) {
      int target = grammar.target(arc);
      if ((left > 0 && grammar.mayContinue(target, next, left))
          || (mayEnd && grammar.accepts(target))) {
        int program = grammar.program(arc);
        add(step, program, target, costs[step] + grammar.programs().cost(program), newest);
      }
    }
  }

  private void add(int parent, int program, int state, float cost, int newest) {
    int step;
    if (crowds[state] == MAX_IN_STATE) {
      step = costliest(state, newest);
      if (costs[step] <= cost) {
        return;
      }
    } else if (size - newest < MAX_AT_ONCE) {
      crowds[state]++;
      step = size++;
      if (size > states.length) {
        grow();
      }
    } else {
      return;
    }
    states[step] = state;
    parents[step] = parent;
    programs[step] = program;
    costs[step] = cost;
  }

  private int costliest(int state, int newest) {
    int costliest = -1;
    for (int step = newest; step < size; step++) {
      if (states[step] == state && (costliest < 0 || costs[step] >= costs[costliest])) {
        costliest = step;
      }
    }
    return costliest;
  }

  private void grow() {
    states = Room.of(states, size);
    parents = Room.of(parents, size);
    programs = Room.of(programs, size);
    costs = Room.of(costs, size);
  }
}
