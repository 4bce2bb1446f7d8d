package dev.rehear.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.cli.report.Entry;
import dev.rehear.cli.report.Figures;
import dev.rehear.training.Evaluation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "evaluate",
    customSynopsis = "rehear evaluate --model MODEL [OPTIONS] [TURNS...]",
    description = {
      "Measure a model on turns.",
      "Beside its figures stand those of the same model given only the top hypothesis, and those of"
          + " the best possible choice among its candidates. Turns without references give the"
          + " shares of actions, the errors that the confidences imply, and unknown words."
    })
final class EvaluateCommand extends Subcommand {
  @Mixin ModelOption modelOption;

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Option(names = "--report", paramLabel = "FILE.html", description = "Also write a report.")
  @Nullable Path report;

  @Option(
      names = "--baseline",
      paramLabel = "OLD",
      description = "Say whether the model is really better than this one, and what changed.")
  @Nullable Path baselineFile;

  @Mixin PolicyFlags thresholds;
  @Mixin LimitFlags limits;

  @Parameters(paramLabel = "TURNS", description = "Turns files (default: standard input).")
  List<Path> files = new ArrayList<>();

  @Override
  void run(Terminal terminal) throws IOException {
    Model model = thresholds.applyTo(modelOption.load());
    Model old = baselineFile == null ? null : ModelOption.load(baselineFile);
    if (report != null) {
      OutputFiles.prepare(
          report, files, List.of(modelOption.file), Stream.ofNullable(baselineFile).toList());
    }
    List<Turn> turns = TurnFiles.read(terminal, files);
    long typed = turns.stream().filter(Turn::isTyped).count();
    if (typed > 0) {
      terminal.note(Figures.count(typed, "typed example") + " taken as if heard without error");
    }
    terminal.progress("interpreting", 0.5);
    Assessment assessment = Assessment.of(model, turns);
    assessment.noteUnknownLabels(terminal);
    Entry baseline = old == null ? null : Entry.of("baseline", Evaluation.of(old, turns));
    if (report != null) {
      String title = String.valueOf(modelOption.file.getFileName());
      assessment
          .report(title, TurnFiles.describe(files), Stream.ofNullable(baseline).toList())
          .write(report);
    }
    print(assessment, baseline == null ? null : new Change(baseline, assessment.model()), terminal);
    terminal.out().flush();
    limits.check(assessment.model().evaluation(), terminal);
  }

  private void print(Assessment assessment, @Nullable Change change, Terminal terminal)
      throws IOException {
    if (json) {
      ObjectNode figures = assessment.toJson();
      JsonFigures.print(
          terminal, change == null ? figures : figures.set("baseline", change.toJson()));
    } else {
      assessment.print(terminal);
      if (change != null) {
        change.print(terminal);
      }
    }
  }
}
