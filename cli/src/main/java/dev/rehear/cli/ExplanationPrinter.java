package dev.rehear.cli;

import dev.rehear.Explanation;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.cli.report.ExplanationTables;
import dev.rehear.cli.report.Figures;
import java.io.IOException;

/** Lays an explanation out for a terminal. */
final class ExplanationPrinter {
  private final Terminal terminal;
  private final boolean all;

  ExplanationPrinter(Terminal terminal, boolean all) {
    this.terminal = terminal;
    this.all = all;
  }

  void print(Turn turn, Explanation explanation) throws IOException {
    section("Turn " + turn.id(), summary(turn, explanation.result()));
    for (ExplanationTables.Part part : new ExplanationTables(explanation, all).parts()) {
      TextTable table = new TextTable(part.alignment());
      part.rows().forEach(table::row);
      section(part.title(), table);
    }
  }

  private void section(String title, TextTable table) throws IOException {
    terminal.println(title);
    table.print(terminal, "  ");
    terminal.println("");
  }

  private static TextTable summary(Turn turn, Result result) {
    TextTable table = new TextTable("l");
    if (turn.prompt() != null) {
      table.row("prompt", turn.prompt().toString());
    }
    if (turn.transcript() != null) {
      table.row("said", turn.transcript());
    }
    if (turn.reference() != null) {
      table.row("meant", turn.reference().toString());
    }
    String confidence = Figures.decimal(result.confidence(), 3);
    return table
        .row("result", result.frame().toString())
        .row("action", Figures.action(result) + " at confidence " + confidence);
  }
}
