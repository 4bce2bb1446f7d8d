package dev.rehear.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.cli.report.Entry;
import dev.rehear.cli.report.Figures;
import dev.rehear.cli.report.Report;
import dev.rehear.cli.report.Subject;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Measure;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import dev.rehear.training.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "compare",
    customSynopsis = "rehear compare --domain FILE --train TURNS --test TURNS [OPTIONS]",
    description = "Train every method, and measure them all on the same turns.")
final class CompareCommand extends Subcommand {
  @Mixin TrainingFlags flags;

  @Option(
      names = "--train",
      required = true,
      arity = "1..*",
      paramLabel = "TURNS",
      description = "Labelled turns to train on.")
  List<Path> trainFiles;

  @Option(
      names = "--test",
      required = true,
      arity = "1..*",
      paramLabel = "TURNS",
      description = "Other labelled turns to measure on.")
  List<Path> testFiles;

  @Option(
      names = {"--methods", "--method"},
      split = ",",
      paramLabel = "NAME",
      description = "Only these, of those that 'rehear methods' lists.")
  @Nullable List<String> methods;

  @Option(names = "--variations", description = "Add a row for each variation in the papers.")
  boolean variations;

  @Option(names = "--json", description = "Print an array with an object for each row.")
  boolean json;

  @Option(names = "--report", paramLabel = "FILE.html", description = "Also write a report.")
  @Nullable Path report;

  @Override
  void run(Terminal terminal) throws IOException {
    Settings settings = flags.settings();
    List<Settings> variants = variants(settings);
    Trainer trainer = flags.trainer(settings, terminal);
    if (report != null) {
      OutputFiles.prepare(report, trainFiles, testFiles, flags.files());
    }
    List<Turn> test = TurnFiles.readLabelled(terminal, testFiles);
    List<Model> models = trainer.train(TurnFiles.readLabelled(terminal, trainFiles), variants);

    double[] micros = Latency.compare(models, test, done -> terminal.progress("timing", done));
    List<Entry> rows = new ArrayList<>();
    for (int i = 0; i < models.size(); i++) {
      terminal.progress("measuring", (double) i / models.size());
      Model model = models.get(i);
      Evaluation evaluation = Evaluation.of(model, test);
      rows.add(
          new Entry(
              variants.get(i).label(),
              evaluation,
              Entry.Role.MODEL,
              micros[i],
              model.sizeInBytes()));
    }
    if (report != null) {
      writeReport(report, rows, models, test);
    }
    if (json) {
      JsonFigures.print(terminal, toJson(rows, models, test));
    } else {
      toTable(rows).print(terminal);
    }
  }

  private List<Settings> variants(Settings settings) {
    return (methods == null ? Settings.methods() : methods)
        .stream()
            .map(settings::withMethod)
            .flatMap(
                each ->
                    Stream.concat(
                        Stream.of(each), variations ? each.variations().stream() : Stream.of()))
            .distinct()
            .toList();
  }

  /** The page examines the most accurate method, and sets it against the first of the others. */
  private void writeReport(Path file, List<Entry> rows, List<Model> models, List<Turn> test)
      throws IOException {
    Entry best =
        Collections.max(
            rows,
            Comparator.comparingDouble((Entry row) -> row.get(Measure.ACCURACY))
                .thenComparingDouble(row -> row.get(Measure.F1)));
    new Report(
            "Methods trained on " + TurnFiles.describe(trainFiles),
            TurnFiles.describe(testFiles),
            Subject.of(Trial.of(models.get(rows.indexOf(best)), test), best),
            rows.stream().filter(row -> !row.equals(best)).findFirst().orElse(best),
            rows)
        .write(file);
  }

  private static TextTable toTable(List<Entry> rows) {
    List<String> headings = new ArrayList<>(List.of("method"));
    Report.COLUMNS.forEach(measure -> headings.add(heading(measure)));
    headings.addAll(List.of("µs", "size"));
    TextTable table = new TextTable("lr").row(headings);
    for (Entry row : rows) {
      List<String> cells = new ArrayList<>(List.of(row.name()));
      Report.COLUMNS.forEach(measure -> cells.add(row.text(measure)));
      cells.add(Figures.decimal(row.micros(), 1));
      cells.add(Figures.size(row.bytes()));
      table.row(cells);
    }
    return table;
  }

  /** Short enough for all the columns to fit a terminal. */
  private static String heading(Measure measure) {
    return switch (measure) {
      case ACCURACY -> "accuracy";
      case GOAL_ACCURACY -> "goals";
      case VALUE_ACCURACY -> "values";
      case UER_AT_8 -> "UER@8";
      default -> measure.name();
    };
  }

  private static ArrayNode toJson(List<Entry> rows, List<Model> models, List<Turn> test) {
    ArrayNode array = JsonFigures.object().arrayNode();
    for (int i = 0; i < rows.size(); i++) {
      Entry row = rows.get(i);
      ObjectNode object = array.addObject().put("method", row.name());
      object.put("micros", row.micros()).put("bytes", row.bytes());
      object.setAll(Assessment.of(Trial.of(models.get(i), test), row).toJson());
    }
    return array;
  }
}
