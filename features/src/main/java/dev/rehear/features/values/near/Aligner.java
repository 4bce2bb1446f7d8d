package dev.rehear.features.values.near;

import dev.rehear.features.text.Capacity;
import java.util.stream.IntStream;

/**
 * Finds the span of words, and the readings of them, from which a phrase is the cheapest to reach
 * by weighted edits. Several phrases are stacked into one table, since a loop over one phrase's few
 * symbols takes longer to start than to run. Reusable, not thread-safe, and allocates only to grow.
 */
public final class Aligner {
  /** What it costs, besides the symbols' lost gain, that a spelling was cut off at either end. */
  public static final int CUT_OFF = EditCosts.UNIT / 2;

  static final int ANYWHERE = -1;

  // A cell holds a cost above the gap where its span starts, so that one minimum carries both.
  static final int GAP_BITS = 10;
  private static final int GAP_MASK = (1 << GAP_BITS) - 1;
  private static final int UNREACHED = 1 << 30;

  /** The cost of going from the last row of a phrase to the first of the next. */
  static final int BARRIER = 1 << 28;

  private static final int MOST_ROWS = Shortlist.CAPACITY * (SymbolLattice.LONGEST + 1);

  // For each row. A phrase has one before its symbols, and one for each.
  private final char[] meant = new char[MOST_ROWS];
  private final int[] classes = new int[MOST_ROWS];
  private final int[] sharedKeys = new int[MOST_ROWS];
  private final int[] deletions = new int[MOST_ROWS];
  private final int[] column = new int[MOST_ROWS];

  private final int[] firstRows = new int[Shortlist.CAPACITY + 1];
  private int phrases;
  private int[] cells = new int[0];
  private int height;
  private int best;
  private int end;
  private int endRow;

  /** Aligns a phrase with the best span that covers a word of the readings, or lies anywhere. */
  public void align(
      NearIndex index, int phrase, SymbolLattice readings, EditCosts costs, int word) {
    phrases = 0;
    stack(index, phrase, costs);
    fill(readings, costs, word);
    close(0, readings, costs, word + 1);
  }

  /** Aligns a phrase, given without its spaces, with the best span anywhere. */
  public void align(String phrase, SymbolLattice readings, EditCosts costs) {
    phrases = 0;
    phrase.getChars(0, phrase.length(), meant, 1);
    stack(phrase.length(), costs);
    fill(readings, costs, ANYWHERE);
    close(0, readings, costs, 0);
  }

  /** Aligns all of a shortlist's phrases with spans anywhere, ready for {@link #choose}. */
  void alignAll(NearIndex index, Shortlist shortlist, SymbolLattice readings, EditCosts costs) {
    phrases = 0;
    for (int rank = 0; rank < shortlist.size(); rank++) {
      stack(index, shortlist.phrase(rank), costs);
    }
    if (phrases > 0) {
      fill(readings, costs, ANYWHERE);
    }
  }

  /** Makes the alignment of one of the shortlist's phrases the last alignment. */
  void choose(int rank, SymbolLattice readings, EditCosts costs) {
    close(rank, readings, costs, 0);
  }

  private void fill(SymbolLattice readings, EditCosts costs, int word) {
    open(readings, costs, word == ANYWHERE ? readings.words() : word);
    for (int reading = 0; reading < readings.size(); reading++) {
      follow(readings, reading, costs);
    }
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

  private void stack(NearIndex index, int phrase, EditCosts costs) {
    index.copySymbols(phrase, meant, firstRows[phrases] + 1);
    stack(index.length(phrase), costs);
  }

  /** Adds the rows of a phrase whose symbols are in place. */
  private void stack(int symbols, EditCosts costs) {
    int first = firstRows[phrases];
    height = first + 1 + symbols;
    firstRows[++phrases] = height;
    classes[first] = Symbols.EDGE;
    deletions[first] = BARRIER;
    for (int row = first + 1; row < height; row++) {
      classes[row] = Symbols.classOf(meant[row]);
      deletions[row] = costs.deletion(classes[row - 1], classes[row]) << GAP_BITS;
    }
  }

  /** Lets a span start at each gap, with any number of a phrase's first symbols missing. */
  private void open(SymbolLattice readings, EditCosts costs, int lastStart) {
    cells = Capacity.ensure(cells, (readings.words() + 1) * height);
    for (int row = 0, cell = 0; row < height; row++) {
      cell = deletions[row] == BARRIER ? 0 : cell + deletions[row];
      cells[row] = cell;
    }
    for (int gap = 1; gap <= readings.words(); gap++) {
      int start = gap + (gap <= lastStart ? 0 : UNREACHED);
      for (int row = 0; row < height; row++) {
        cells[gap * height + row] = start + cells[row];
      }
    }
    for (int phrase = 0; phrase < phrases && readings.spelled(); phrase++) {
      for (int first = firstRows[phrase], row = first + 1; row < firstRows[phrase + 1]; row++) {
        cells[row] = Math.min(cells[row], cutOff(row - first, costs));
      }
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
    int[] substitutions = costs.substitutionCells();
    int line = heardClass * EditCosts.LINE;
    int[] keys = Symbols.isShared(heardClass) ? keysFor(heard) : classes;
    int diagonal = source[offset];
    int cell = diagonal + insertion;
    column[0] = cell;
    for (int row = 1; row < height; row++) {
      int substitution = substitutions[(line + keys[row]) & (substitutions.length - 1)];
      int beside = source[offset + row];
      cell = Math.min(Math.min(diagonal + substitution, beside + insertion), cell + deletions[row]);
      column[row] = cell;
      diagonal = beside;
    }
  }

  /** The rows' classes, apart from those that hold this very symbol. */
  private int[] keysFor(char heard) {
    for (int row = 1; row < height; row++) {
      boolean same = meant[row] == heard && classes[row] != Symbols.EDGE;
      sharedKeys[row] = same ? EditCosts.SAME : classes[row];
    }
    return sharedKeys;
  }

  private void close(int phrase, SymbolLattice readings, EditCosts costs, int firstEnd) {
    int first = firstRows[phrase];
    int symbols = firstRows[phrase + 1] - first - 1;
    best = Integer.MAX_VALUE;
    for (int gap = firstEnd; gap <= readings.words(); gap++) {
      consider(cells[gap * height + first + symbols], gap, symbols);
    }
    int last = readings.words();
    for (int row = 1; row < symbols && readings.spelled(); row++) {
      consider(cells[last * height + first + row] + cutOff(symbols - row, costs), last, row);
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
