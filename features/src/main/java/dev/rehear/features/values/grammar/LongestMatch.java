package dev.rehear.features.values.grammar;

import dev.rehear.features.text.Chars;
import dev.rehear.features.values.ValueSink;
import dev.rehear.features.values.grammar.Evaluator.Outcome;
import java.util.Arrays;

/** The longest reading from one position and its rivals, likeliest first. Reusable. */
final class LongestMatch {
  // More of either would keep unlikelier rivals, at the price of more candidates and more work.
  private static final int MAX_VALUES = 6;
  private static final int MAX_PATHS = 32;

  /** A rival that costs this much more than the best reading is not worth a candidate. */
  private static final float BEAM = 2.5f;

  private final Stretch stretch;
  private final PathTree paths;
  private final Evaluator evaluator;
  private final int[] complete = new int[MAX_PATHS];
  private final Chars[] values = new Chars[MAX_VALUES];
  private final float[] costs = new float[MAX_VALUES];
  private int followed;
  private int size;
  private int from;
  private int to;
  private float cost;
  private double amount;

  LongestMatch(Stretch stretch, PathTree paths, Evaluator evaluator) {
    this.stretch = stretch;
    this.paths = paths;
    this.evaluator = evaluator;
    Arrays.setAll(values, i -> new Chars());
  }

  /** Looks for readings that start at one position and pass another; they may have no value. */
  boolean find(Grammar grammar, int start, int past) {
    followed = 0;
    if (!grammar.mayContinue(0, stretch.symbol(start), stretch.size() - start)) {
      return false;
    }
    followed = paths.follow(grammar, stretch, start);
    for (int length = followed; start + length > past; length--) {
      if (stretch.isBetweenWords(start + length) && evaluate(grammar, start, length)) {
        return true;
      }
    }
    return false;
  }

  /** The number of symbols in the longest path, whether or not it led to a reading. */
  int followed() {
    return followed;
  }

  /** The position where the words of the best reading end. */
  int to() {
    return to;
  }

  /** The cost of the best reading. */
  float cost() {
    return cost;
  }

  /** Gives the sink the values, and lets the next reading build on the likeliest. */
  void report(ValueSink sink) {
    evaluator.setPrevious(size > 0 ? to : -1, amount);
    for (int i = 0; i < size; i++) {
      sink.found(stretch.word(from), stretch.word(to - 1) + 1, values[i], costs[i]);
    }
  }

  private boolean evaluate(Grammar grammar, int start, int length) {
    int count = sortComplete(grammar, length);
    boolean found = false;
    float costLimit = Float.POSITIVE_INFINITY;
    size = 0;
    for (int i = 0; i < count && size < MAX_VALUES && paths.cost(complete[i]) <= costLimit; i++) {
      float pathCost = paths.cost(complete[i]);
      Outcome outcome = evaluator.run(grammar.programs(), complete[i], start, length);
      if (outcome == Outcome.REFUSED) {
        continue;
      }
      if (!found) {
        found = true;
        from = evaluator.from();
        to = evaluator.to();
        cost = pathCost;
        costLimit = cost + BEAM;
      }
      if (outcome == Outcome.VALUE && evaluator.from() == from && evaluator.to() == to) {
        amount = size == 0 ? evaluator.amount() : amount;
        keep(evaluator.value(), pathCost);
        costLimit = evaluator.isSole() ? pathCost : costLimit;
      } else if (outcome == Outcome.NOTHING && size == 0) {
        // The likeliest reading has no value, as with "31 April", so no less likely one may stand
        // in.
        costLimit = pathCost;
      }
    }
    return found;
  }

  /** Lists the cheapest paths of this length that end a reading, in order of cost. */
  private int sortComplete(Grammar grammar, int length) {
    int count = 0;
    for (int step = paths.first(length); step < paths.limit(length); step++) {
      if (!grammar.accepts(paths.state(step))) {
        continue;
      }
      int at = count;
      while (at > 0 && paths.cost(complete[at - 1]) > paths.cost(step)) {
        at--;
      }
      if (at < MAX_PATHS) {
        count = Math.min(MAX_PATHS, count + 1);
        System.arraycopy(complete, at, complete, at + 1, count - at - 1);
        complete[at] = step;
      }
    }
    return count;
  }

  private void keep(Chars value, float valueCost) {
    for (int i = 0; i < size; i++) {
      if (Arrays.equals(
          values[i].array(), 0, values[i].length(), value.array(), 0, value.length())) {
        return;
      }
    }
    values[size].clear().append(value.array(), 0, value.length());
    costs[size++] = valueCost;
  }
}
