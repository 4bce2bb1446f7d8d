package dev.rehear.bench;

/** A Markdown table of pairs of costs and their ratios. */
final class Ratios {
  private final StringBuilder text =
      new StringBuilder(line("work", "takes", "beside", "takes", "ratio"))
          .append("|---|--:|---|--:|--:|\n");

  /** Adds a row whose ratio is the other's time over the work's. */
  void faster(String work, Cost cost, String other, Cost otherCost) {
    text.append(line(work, cost, other, otherCost, otherCost.over(cost) + "× as fast"));
  }

  /** Adds a row whose ratio is the work's time over the other's. */
  void within(String work, Cost cost, String other, Cost otherCost) {
    text.append(line(work, cost, other, otherCost, cost.over(otherCost) + "× the time"));
  }

  @Override
  public String toString() {
    return text.toString();
  }

  /** One row of any Markdown table. */
  static String line(Object... cells) {
    StringBuilder line = new StringBuilder("|");
    for (Object cell : cells) {
      line.append(' ').append(cell).append(" |");
    }
    return line.append('\n').toString();
  }

  /** The head of a table whose first so many columns are text, and the rest figures. */
  static StringBuilder head(int textColumns, String... names) {
    String rule = "---|".repeat(textColumns) + "--:|".repeat(names.length - textColumns);
    return new StringBuilder(line((Object[]) names)).append('|').append(rule).append('\n');
  }
}
