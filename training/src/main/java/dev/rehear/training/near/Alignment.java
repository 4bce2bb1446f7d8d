package dev.rehear.training.near;

import dev.rehear.features.values.near.Aligner;
import dev.rehear.features.values.near.EditCosts;
import dev.rehear.features.values.near.SymbolLattice;
import dev.rehear.features.values.near.Symbols;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** The edits by which the {@link Aligner} reached a phrase, traced back through its costs. */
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
   */
  record Step(Edit edit, int subject, int row) {}

  static Alignment of(String phrase, SymbolLattice readings, EditCosts costs) {
    return new Trace(phrase, readings, costs).run();
  }

  static int classAt(String phrase, int at) {
    return at < 0 ? Symbols.EDGE : Symbols.classOf(phrase.charAt(at));
  }

  /** Walks from the alignment's end to its start. */
  private static final class Trace {
    private final String phrase;
    private final SymbolLattice readings;
    private final EditCosts costs;
    private final Aligner aligner = new Aligner();
    private final Deque<Step> steps = new ArrayDeque<>();
    private int row;

    Trace(String phrase, SymbolLattice readings, EditCosts costs) {
      this.phrase = phrase;
      this.readings = readings;
      this.costs = costs;
    }

    Alignment run() {
      aligner.align(phrase, readings, costs);
      row = aligner.reached();
      int gap = aligner.to();
      for (int reading = cheapestInto(gap); reading >= 0; reading = cheapestInto(gap)) {
        steps.addFirst(new Step(Edit.READING, reading, row));
        backThrough(reading);
        gap = readings.from(reading);
      }
      // What is left was never heard, unless the spelling started late.
      while (row > 0 && aligner.cost(gap, row) == allMissing()) {
        delete();
      }
      steps.addFirst(new Step(Edit.START, 0, row));
      return new Alignment(aligner.cost(), List.copyOf(steps));
    }

    /** The reading that gave a gap its cost, or -1 if the span starts there. */
    private int cheapestInto(int gap) {
      for (int reading = 0;
          reading < readings.size() && aligner.cost(gap, row) < allMissing();
          reading++) {
        if (readings.to(reading) == gap) {
          int[][] along = aligner.costsAlong(readings, reading, costs);
          if (along[along.length - 1][row] + readings.cost(reading) == aligner.cost(gap, row)) {
            return reading;
          }
        }
      }
      return -1;
    }

    private void backThrough(int reading) {
      int[][] along = aligner.costsAlong(readings, reading, costs);
      int heard = along.length - 1;
      while (heard > 0) {
        int at = readings.start(reading) + heard - 1;
        int heardClass = Symbols.classOf(readings.symbol(at));
        int before = readings.classBefore(reading, at);
        int meantClass = classAt(phrase, row - 1);
        boolean same = row > 0 && readings.symbol(at) == phrase.charAt(row - 1);
        int across = same ? 0 : costs.substitution(heardClass, meantClass);
        if (row > 0 && along[heard][row] == along[heard - 1][row - 1] + across) {
          steps.addFirst(
              new Step(
                  same ? Edit.MATCH : Edit.SUBSTITUTION,
                  Symbols.pair(heardClass, meantClass),
                  row--));
          heard--;
        } else if (along[heard][row]
            == along[heard - 1][row] + costs.insertion(before, heardClass)) {
          steps.addFirst(new Step(Edit.INSERTION, Symbols.pair(before, heardClass), row));
          heard--;
        } else {
          delete();
        }
      }
    }

    private void delete() {
      steps.addFirst(
          new Step(
              Edit.DELETION,
              Symbols.pair(classAt(phrase, row - 2), classAt(phrase, row - 1)),
              row--));
    }

    private int allMissing() {
      return IntStream.range(0, row)
          .map(at -> costs.deletion(classAt(phrase, at - 1), classAt(phrase, at)))
          .sum();
    }
  }
}
