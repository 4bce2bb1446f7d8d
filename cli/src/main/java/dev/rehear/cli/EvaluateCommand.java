package dev.rehear.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.cli.report.Entry;
import dev.rehear.cli.report.Figures;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "evaluate",
    customSynopsis = {
      "rehear evaluate --model MODEL [OPTIONS] [TURNS...]",
      "   or: rehear evaluate --domain FILE [--folds N] [OPTIONS] [TURNS...]"
    },
    description = {
      "Measure a model on turns, or cross-validate on them.",
      "Beside its figures stand those of the same model given only the top hypothesis, and those of"
          + " the best possible choice among its candidates. Turns without references give the"
          + " shares of actions, the errors that the confidences imply, and unknown words."
    })
final class EvaluateCommand extends Subcommand {
  @Option(names = "--model", paramLabel = "MODEL", description = "A trained model.")
  @Nullable Path modelFile;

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

  @ArgGroup(exclusive = false, heading = "%nTo cross-validate, in place of --model:%n")
  CrossValidationFlags crossValidation = new CrossValidationFlags();

  @Parameters(paramLabel = "TURNS", description = "Turns files (default: standard input).")
  List<Path> files = new ArrayList<>();

  @Override
  void run(Terminal terminal) throws IOException {
    Model old = baselineFile == null ? null : ModelOption.load(baselineFile);
    Trial trial = trial(terminal);
    long typed = trial.turns().stream().filter(Turn::isTyped).count();
    if (typed > 0) {
      terminal.note(Figures.count(typed, "typed example") + " taken as if heard without error");
    }
    terminal.progress("interpreting", 0.3);
    Assessment assessment = Assessment.of(trial);
    assessment.noteUnknownLabels(terminal);
    Entry baseline =
        old == null ? null : Entry.baseline(name(baselineFile), Evaluation.of(old, trial.turns()));
    if (report != null) {
      terminal.progress("explaining each turn for the report", 0.6);
      String title =
          modelFile == null ? trial.models().size() + "-fold cross-validation" : name(modelFile);
      assessment.report(title, TurnFiles.describe(files), baseline).write(report);
    }
    print(assessment, baseline == null ? null : new Change(baseline, assessment.model()), terminal);
    terminal.out().flush();
    limits.check(assessment.model().evaluation(), terminal);
  }

  private Trial trial(Terminal terminal) throws IOException {
    if (modelFile != null && !crossValidation.areGiven()) {
      Model model = thresholds.applyTo(ModelOption.load(modelFile));
      List<Turn> turns = readTurns(terminal, List.of(modelFile));
      UnknownTypes unknownTypes = new UnknownTypes(terminal);
      turns.forEach(turn -> unknownTypes.check(model, turn));
      return Trial.of(model, turns);
    }
    if (modelFile == null && crossValidation.areGiven()) {
      thresholds.check();
      List<Turn> turns = readTurns(terminal, crossValidation.training.files());
      return crossValidation.trial(turns, terminal).withModels(thresholds::applyTo);
    }
    throw new IllegalArgumentException(
        "give either --model MODEL to measure it, or --domain FILE to cross-validate");
  }

  /** Checks first that the report can be written, and would replace no input. */
  private List<Turn> readTurns(Terminal terminal, List<Path> otherInputs) throws IOException {
    if (report != null) {
      OutputFiles.prepare(report, files, otherInputs, Stream.ofNullable(baselineFile).toList());
    }
    return TurnFiles.read(terminal, files);
  }

  /** A model's file without its folders, unless only they tell it from the other. */
  private String name(@Nullable Path file) {
    boolean alike =
        modelFile != null
            && baselineFile != null
            && Objects.equals(modelFile.getFileName(), baselineFile.getFileName());
    return String.valueOf(alike || file == null ? file : file.getFileName());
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
