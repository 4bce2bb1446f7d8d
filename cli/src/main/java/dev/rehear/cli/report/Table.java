package dev.rehear.cli.report;

import dev.rehear.cli.report.Selections.Link;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A table whose rows open turns.
 *
 * @param id names it on the page
 * @param title is shown above it
 * @param headings of the columns
 * @param rows each starts with its name
 * @param leftOut how many more rows there would be
 */
record Table(String id, String title, List<String> headings, List<List<Cell>> rows, int leftOut) {
  /** More rows than anyone reads, and few enough to lay out at once. */
  private static final int MOST_ROWS = 500;

  /** A row for each of the first items. */
  static <T> Table of(
      String id, String title, List<String> headings, List<T> items, Function<T, List<Cell>> row) {
    List<List<Cell>> rows = items.stream().limit(MOST_ROWS).map(row).toList();
    return new Table(id, title, headings, rows, items.size() - rows.size());
  }

  /**
   * One cell.
   *
   * @param text what it says
   * @param isFigure whether it lines up on the right
   * @param link the turns that it opens, if any
   */
  record Cell(String text, boolean isFigure, @Nullable Link link) {
    static Cell name(String text, Link link) {
      return new Cell(text, false, link);
    }

    static Cell words(String text) {
      return new Cell(text, false, null);
    }

    static Cell figure(String text) {
      return new Cell(text, true, null);
    }

    /** The number of turns, which opens them if there are any. */
    static Cell count(Link link) {
      return new Cell(Figures.count(link.size()), true, link.size() == 0 ? null : link);
    }
  }
}
