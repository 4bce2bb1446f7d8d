package dev.rehear.cli;

import dev.rehear.Model;
import dev.rehear.Replay;
import dev.rehear.Turn;
import dev.rehear.formats.TurnRecord;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "explain",
    customSynopsis = "rehear explain --model MODEL [--id ID] [OPTIONS] [FILE...]",
    description = {
      "Show why a turn got its result.",
      "It shows the list grouped by meaning, the words behind each value, each candidate's"
          + " measures, and what decided."
    })
final class ExplainCommand extends Subcommand {
  @Mixin ModelOption modelOption;

  @Option(
      names = "--id",
      paramLabel = "ID",
      description =
          "Explain only this turn, after replaying those before it (default: every turn). A turn"
              + " without an id is called FILE:LINE.")
  Set<String> ids = new LinkedHashSet<>();

  @Option(names = "--all", description = "Show every concept, candidate and column.")
  boolean all;

  @Mixin PolicyFlags thresholds;
  @Mixin TurnStream input;

  private final Set<String> explained = new LinkedHashSet<>();

  @Override
  void run(Terminal terminal) throws IOException {
    Model model = thresholds.applyTo(modelOption.load());
    Replay replay = model.newReplay();
    ExplanationPrinter printer = new ExplanationPrinter(terminal, all);
    input.forEach(
        model,
        terminal,
        terminal.out(),
        record -> {
          if (record instanceof TurnRecord.Good good) {
            take(TurnFiles.identified(good), replay, printer);
          }
        });
    for (String id : ids) {
      if (!explained.contains(id)) {
        terminal.unusable("rehear: no turn has the id '" + id + "'");
      }
    }
  }

  private void take(Turn turn, Replay replay, ExplanationPrinter printer) throws IOException {
    if (ids.contains(turn.id())) {
      explained.add(turn.id());
    } else if (!ids.isEmpty()) {
      replay.interpret(turn);
      return;
    }
    printer.print(turn, replay.explain(turn));
  }
}
