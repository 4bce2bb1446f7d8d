package dev.rehear.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Text in aligned columns. */
final class TextTable {
  private final String alignment;
  private final List<List<String>> rows = new ArrayList<>();

  /** {@code alignment} has an {@code l} or {@code r} for each column; the last one repeats. */
  TextTable(String alignment) {
    this.alignment = alignment;
  }

  TextTable row(String... cells) {
    return row(List.of(cells));
  }

  TextTable row(List<String> cells) {
    rows.add(cells.stream().map(Terminal::harmless).toList());
    return this;
  }

  void print(Terminal terminal) throws IOException {
    print(terminal, "");
  }

  void print(Terminal terminal, String indent) throws IOException {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        widths[column] = Math.max(widths[column], width(row.get(column)));
      }
    }
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder(indent);
      for (int column = 0; column < row.size(); column++) {
        String cell = row.get(column);
        String padding = " ".repeat(widths[column] - width(cell));
        boolean left = alignment.charAt(Math.min(column, alignment.length() - 1)) == 'l';
        line.append(left ? cell + padding : padding + cell).append("  ");
      }
      terminal.println(line.toString().stripTrailing());
    }
  }

  /** Combining marks, as in Thai, take no room of their own. */
  private static int width(String text) {
    return (int)
        text.codePoints().filter(c -> Character.getType(c) != Character.NON_SPACING_MARK).count();
  }
}
