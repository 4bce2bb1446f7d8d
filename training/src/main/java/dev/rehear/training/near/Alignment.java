package dev.rehear.training.near;

import dev.rehear.features.values.near.Aligner;
import dev.rehear.features.values.near.EditCosts;
import dev.rehear.features.values.near.SymbolLattice;
import dev.rehear.features.values.near.Symbols;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest edits from a phrase to some span of a hypothesis. It finds the same cost as {@link
 * Aligner}, slowly, and keeps the steps.
 */
record Alignment(int cost, List<Step> steps) {
  /** What a step does. */
  enum Edit {
    START,
    MATCH,
    SUBSTITUTION,
    INSERTION,
    DELETION,
    READING
  }

  /**
   * One step of a path.
   *
   * @param subject the two classes by which {@link EditCosts} prices the edit, as a {@link
   *     Symbols#pair}, or the reading that the step completes
   * @param row how many of the phrase's symbols lie behind the step
   * @param total the cost of the path so far
   */
  record Step(@Nullable Step previous, Edit edit, int subject, int row, int total) {
    Step then(Edit next, int nextSubject, int nextRow, int cost) {
      return new Step(this, next, nextSubject, nextRow, total + cost);
    }
  }

  static Alignment of(String phrase, SymbolLattice readings, EditCosts costs) {
    int length = phrase.length();
    Step[][] gaps = new Step[readings.words() + 1][length + 1];
    for (int gap = 0; gap < gaps.length; gap++) {
      gaps[gap][0] = new Step(null, Edit.START, 0, 0, 0);
      for (int row = 1; row <= length; row++) {
        gaps[gap][row] = delete(gaps[gap][row - 1], phrase, costs);
      }
    }
    for (int row = 1; row <= length && readings.spelled(); row++) {
      gaps[0][row] = cheaper(gaps[0][row], new Step(null, Edit.START, 0, row, cutOff(row, costs)));
    }
    for (int reading = 0; reading < readings.size(); reading++) {
      Step[] column = gaps[readings.from(reading)];
      for (int at = readings.start(reading); at < readings.start(reading + 1); at++) {
        column =
            hear(column, readings.symbol(at), readings.classBefore(reading, at), phrase, costs);
      }
      Step[] target = gaps[readings.to(reading)];
      for (int row = 0; row <= length; row++) {
        Step read = column[row].then(Edit.READING, reading, row, readings.cost(reading));
        target[row] = cheaper(target[row], read);
      }
    }
    return best(gaps, length, readings.spelled(), costs);
  }

  private static Alignment best(Step[][] gaps, int length, boolean spelled, EditCosts costs) {
    Step last = gaps[0][length];
    for (Step[] gap : gaps) {
      last = cheaper(last, gap[length]);
    }
    int cost = last.total();
    for (int row = 1; row < length && spelled; row++) {
      Step cut = gaps[gaps.length - 1][row];
      if (cut.total() + cutOff(length - row, costs) < cost) {
        cost = cut.total() + cutOff(length - row, costs);
        last = cut;
      }
    }
    Deque<Step> steps = new ArrayDeque<>();
    for (Step step = last; step != null; step = step.previous()) {
      steps.addFirst(step);
    }
    return new Alignment(cost, List.copyOf(steps));
  }

  private static Step[] hear(Step[] from, char heard, int before, String phrase, EditCosts costs) {
    int heardClass = Symbols.classOf(heard);
    int insertion = costs.insertion(before, heardClass);
    Step[] column = new Step[from.length];
    for (int row = 0; row < from.length; row++) {
      column[row] =
          from[row].then(Edit.INSERTION, Symbols.pair(before, heardClass), row, insertion);
      if (row > 0) {
        int meantClass = classAt(phrase, row - 1);
        int pair = Symbols.pair(heardClass, meantClass);
        Step across =
            heard == phrase.charAt(row - 1)
                ? from[row - 1].then(Edit.MATCH, pair, row, 0)
                : from[row - 1].then(
                    Edit.SUBSTITUTION, pair, row, costs.substitution(heardClass, meantClass));
        column[row] = cheaper(cheaper(across, column[row]), delete(column[row - 1], phrase, costs));
      }
    }
    return column;
  }

  private static Step delete(Step step, String phrase, EditCosts costs) {
    int before = classAt(phrase, step.row() - 1);
    int missing = classAt(phrase, step.row());
    return step.then(
        Edit.DELETION,
        Symbols.pair(before, missing),
        step.row() + 1,
        costs.deletion(before, missing));
  }

  static int classAt(String phrase, int at) {
    return at < 0 ? Symbols.EDGE : Symbols.classOf(phrase.charAt(at));
  }

  private static int cutOff(int symbols, EditCosts costs) {
    return Aligner.CUT_OFF + symbols * costs.gain();
  }

  private static Step cheaper(Step first, Step second) {
    return second.total() < first.total() ? second : first;
  }
}
