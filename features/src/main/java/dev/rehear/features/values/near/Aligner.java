package dev.rehear.features.values.near;

import dev.rehear.features.text.Capacity;
import java.util.stream.IntStream;

/**
 * Finds the span of words, and the readings of them, from which a phrase is the cheapest to reach
 * by weighted edits. Reusable, not thread-safe, and allocates only to grow.
 */
public final class Aligner {
  /** What it costs, besides the symbols' lost gain, that a spelling was cut off at either end. */
  public static final int CUT_OFF = EditCosts.UNIT / 2;

  static final int ANYWHERE = -1;

  // A cell holds a cost above the gap where its span starts, so that one minimum carries both.
  private static final int GAP_BITS = 10;
  private static final int GAP_MASK = (1 << GAP_BITS) - 1;
  private static final int UNREACHED = 1 << 30;

  private final char[] meant = new char[SymbolLattice.LONGEST + 1];
  private final int[] classes = new int[SymbolLattice.LONGEST + 1];
  private final int[] deletions = new int[SymbolLattice.LONGEST + 1];
  private final int[] column = new int[SymbolLattice.LONGEST + 1];
  private int[] cells = new int[0];
  private int height;
  private int best;
  private int end;
  private int endRow;

  /** Aligns a phrase with the best span that covers a word of the readings, or lies anywhere. */
  public void align(
      NearIndex index, int phrase, SymbolLattice readings, EditCosts costs, int word) {
    height = index.length(phrase) + 1;
    for (int row = 1; row < height; row++) {
      meant[row] = index.symbol(phrase, row - 1);
    }
    align(readings, costs, word);
  }

  /** Aligns a phrase, given without its spaces, with the best span anywhere. */
  public void align(String phrase, SymbolLattice readings, EditCosts costs) {
    height = phrase.length() + 1;
    phrase.getChars(0, phrase.length(), meant, 1);
    align(readings, costs, ANYWHERE);
  }

  private void align(SymbolLattice readings, EditCosts costs, int word) {
    aim(costs);
    open(readings, costs, word == ANYWHERE ? readings.words() : word);
    for (int reading = 0; reading < readings.size(); reading++) {
      follow(readings, reading, costs);
    }
    close(readings, costs, word + 1);
  }

  /** The cost of the last alignment, in the units of {@link EditCosts}. */
  public int cost() {
    return best >> GAP_BITS;
  }

  int from() {
    return best & GAP_MASK;
  }

  /** The gap at which the last alignment ends. */
  public int to() {
    return end;
  }

  /** How many of the phrase's symbols it reaches; fewer than all if the spelling was cut off. */
  public int reached() {
    return endRow;
  }

  /** The cost of reaching a gap with so many of the phrase's symbols. */
  public int cost(int gap, int row) {
    return cells[gap * height + row] >> GAP_BITS;
  }

  /** The same for each row, before a reading and after each of its symbols. This allocates. */
  public int[][] costsAlong(SymbolLattice readings, int reading, EditCosts costs) {
    int first = readings.start(reading);
    int[][] columns = new int[readings.start(reading + 1) - first + 1][];
    System.arraycopy(cells, readings.from(reading) * height, column, 0, height);
    for (int heard = 0; heard < columns.length; heard++) {
      if (heard > 0) {
        step(
            column,
            0,
            readings.symbol(first + heard - 1),
            readings.classBefore(reading, first + heard - 1),
            costs);
      }
      columns[heard] = IntStream.range(0, height).map(row -> column[row] >> GAP_BITS).toArray();
    }
    return columns;
  }

  private void aim(EditCosts costs) {
    classes[0] = Symbols.EDGE;
    for (int row = 1; row < height; row++) {
      classes[row] = Symbols.classOf(meant[row]);
      deletions[row] = costs.deletion(classes[row - 1], classes[row]) << GAP_BITS;
    }
  }

  /** Lets a span start at each gap, with any number of the phrase's first symbols missing. */
  private void open(SymbolLattice readings, EditCosts costs, int lastStart) {
    cells = Capacity.ensure(cells, (readings.words() + 1) * height);
    for (int gap = 0; gap <= readings.words(); gap++) {
      int cell = gap + (gap <= lastStart ? 0 : UNREACHED);
      for (int row = 0; row < height; row++) {
        cell += deletions[row];
        cells[gap * height + row] = cell;
      }
    }
    for (int row = 1; row < height && readings.spelled(); row++) {
      cells[row] = Math.min(cells[row], cutOff(row, costs));
    }
  }

  private void follow(SymbolLattice readings, int reading, EditCosts costs) {
    int[] source = cells;
    int offset = readings.from(reading) * height;
    for (int at = readings.start(reading); at < readings.start(reading + 1); at++) {
      step(source, offset, readings.symbol(at), readings.classBefore(reading, at), costs);
      source = column;
      offset = 0;
    }
    int cost = readings.cost(reading) << GAP_BITS;
    int target = readings.to(reading) * height;
    for (int row = 0; row < height; row++) {
      cells[target + row] = Math.min(cells[target + row], source[offset + row] + cost);
    }
  }

  /** Takes one heard symbol: from the column at the offset to {@link #column}. */
  private void step(int[] source, int offset, char heard, int classBefore, EditCosts costs) {
    int heardClass = Symbols.classOf(heard);
    int insertion = costs.insertion(classBefore, heardClass) << GAP_BITS;
    int diagonal = source[offset];
    int cell = diagonal + insertion;
    column[0] = cell;
    for (int row = 1; row < height; row++) {
      int differs = -(heard ^ meant[row]) >> 31;
      int substitution = (costs.substitution(heardClass, classes[row]) & differs) << GAP_BITS;
      int beside = source[offset + row];
      cell = Math.min(Math.min(diagonal + substitution, beside + insertion), cell + deletions[row]);
      column[row] = cell;
      diagonal = beside;
    }
  }

  private void close(SymbolLattice readings, EditCosts costs, int firstEnd) {
    best = Integer.MAX_VALUE;
    for (int gap = firstEnd; gap <= readings.words(); gap++) {
      consider(cells[gap * height + height - 1], gap, height - 1);
    }
    int last = readings.words();
    for (int row = 1; row < height - 1 && readings.spelled(); row++) {
      consider(cells[last * height + row] + cutOff(height - 1 - row, costs), last, row);
    }
  }

  private void consider(int cell, int gap, int row) {
    if (cell < best) {
      best = cell;
      end = gap;
      endRow = row;
    }
  }

  private static int cutOff(int symbols, EditCosts costs) {
    return (CUT_OFF + symbols * costs.gain()) << GAP_BITS;
  }
}
