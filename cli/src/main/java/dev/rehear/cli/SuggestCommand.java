package dev.rehear.cli;

import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.cli.report.Figures;
import dev.rehear.formats.LabelWriter;
import dev.rehear.formats.TurnWriter;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Suggestions;
import dev.rehear.training.Suggestions.Suggestion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "suggest",
    customSynopsis = "rehear suggest --model MODEL [--count N] [--table FILE.csv] [TURNS...]",
    description = {
      "Print the unlabelled turns that are most worth labelling.",
      "They are varied and uncertain, best first, and each wording comes once, with how often it"
          + " occurs. Each has the model's guess as its reference: correct that, and train again"
          + " with the file added."
    },
    footer = {
      "",
      "To correct them in a spreadsheet:",
      "  rehear suggest --model M --table picks.csv calls.jsonl > picks.jsonl",
      "  rehear convert --labels picks.csv picks.jsonl > labelled.jsonl"
    })
final class SuggestCommand extends Subcommand {
  @Mixin ModelOption modelOption;

  @Option(
      names = {"-n", "--count"},
      paramLabel = "N",
      description = "How many turns to print (default: ${DEFAULT-VALUE}).")
  int count = 50;

  @Option(
      names = "--table",
      paramLabel = "FILE.csv",
      description = "Also write them to a new table, for 'convert --labels' to read back.")
  @Nullable Path table;

  @Parameters(paramLabel = "TURNS", description = "Turns files (default: standard input).")
  List<Path> files = new ArrayList<>();

  @Override
  void run(Terminal terminal) throws IOException {
    if (count < 1) {
      throw new IllegalArgumentException("--count must be at least 1, not " + count);
    }
    if (table != null) {
      if (Files.exists(table)) {
        throw new IOException(table + ": exists, and may hold someone's labels; name a new file");
      }
      Files.createDirectories(table.toAbsolutePath().resolve("..").normalize());
    }
    Model model = modelOption.load();
    Evaluation evaluation = Evaluation.of(model, TurnFiles.read(terminal, files));
    if (evaluation.labelled() > 0) {
      terminal.note(
          "passed over " + Figures.count(evaluation.labelled(), "turn") + " with a reference");
    }
    List<Suggestion> picks = withDistinctIds(Suggestions.of(evaluation, count));
    terminal.endProgress();
    if (table != null) {
      try (LabelWriter rows = LabelWriter.create(table)) {
        for (Suggestion pick : picks) {
          rows.write(pick.turn(), pick.heard(), pick.occurrences());
        }
      }
    }
    TurnWriter writer = new TurnWriter(terminal.out());
    for (Suggestion pick : picks) {
      writer.write(pick.turn(), pick.occurrences());
    }
    writer.flush();
  }

  /** A table's rows are joined by id, and a log may use the same ids in every call. */
  private static List<Suggestion> withDistinctIds(List<Suggestion> picks) {
    Set<String> ids = new HashSet<>();
    List<Suggestion> distinct = new ArrayList<>();
    for (Suggestion pick : picks) {
      String id = String.valueOf(pick.turn().id());
      for (int copy = 2; !ids.add(id); copy++) {
        id = pick.turn().id() + " (" + copy + ")";
      }
      Turn turn = pick.turn().toBuilder().id(id).build();
      distinct.add(new Suggestion(turn, pick.heard(), pick.occurrences()));
    }
    return distinct;
  }
}
