package dev.rehear.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.cli.report.Figures;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
    name = "bench",
    customSynopsis = "rehear bench --model MODEL [--budget 20us] [OPTIONS] [TURNS...]",
    description = {
      "Time a model on your own lists.",
      "Each list is timed from its text to its action, on one warm thread."
    })
final class BenchCommand extends Subcommand {
  private static final double GATED_PERCENTILE = 99;

  /** A busy machine can spoil one round, so a missed budget is measured again. */
  private static final int MOST_ROUNDS = 3;

  private record Percentile(String label, double rank) {
    String key() {
      return label.replace(".", "");
    }
  }

  private static final List<Percentile> PERCENTILES =
      List.of(
          new Percentile("p50", 50),
          new Percentile("p90", 90),
          new Percentile("p99", 99),
          new Percentile("p99.9", 99.9),
          new Percentile("max", 100));

  @Mixin ModelOption modelOption;

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      converter = Time.class,
      description = "Exit with 1 if the 99th percentile is over this, such as 20us or 1ms.")
  @Nullable Duration budget;

  @Option(
      names = "--time",
      paramLabel = "TIME",
      converter = Time.class,
      description = "How long to warm up, and then to measure (default: 2s).")
  Duration time = Duration.ofSeconds(2);

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Parameters(paramLabel = "TURNS", description = "Turns files (default: standard input).")
  List<Path> files = new ArrayList<>();

  @Override
  void run(Terminal terminal) throws IOException {
    Model model = modelOption.load();
    List<Turn> turns = TurnFiles.read(terminal, files);
    terminal.progress("warming up", 0);
    Latency latency = new Latency(model, turns).measure(time);
    int round = 0;
    do {
      terminal.progress("measuring", 0.5);
      latency.measure(time);
    } while (isOverBudget(latency) && ++round < MOST_ROUNDS);
    if (json) {
      JsonFigures.print(terminal, toJson(latency, turns.size()));
    } else {
      toTable(latency, turns.size()).print(terminal);
    }
    terminal.out().flush();
    if (budget != null && isOverBudget(latency)) {
      terminal.problem(
          "the 99th percentile is "
              + micros(latency.microsAt(GATED_PERCENTILE))
              + ", over the budget of "
              + micros(budget.toNanos() / 1e3));
    }
  }

  private boolean isOverBudget(Latency latency) {
    return budget != null && latency.microsAt(GATED_PERCENTILE) > budget.toNanos() / 1e3;
  }

  private static TextTable toTable(Latency latency, int turns) {
    TextTable table = new TextTable("l");
    table.row(
        "lists",
        Figures.count(turns) + ", timed " + Figures.count(latency.lists(), "time") + " in all");
    table.row("mean", micros(latency.meanMicros()));
    for (Percentile percentile : PERCENTILES) {
      table.row(percentile.label(), micros(latency.microsAt(percentile.rank())));
    }
    table.row("allocated", Figures.decimal(latency.bytesPerList(), 1) + " bytes a list");
    table.row("kernels", Model.kernels());
    return table.row("Java", Runtime.version().toString());
  }

  private ObjectNode toJson(Latency latency, int turns) {
    ObjectNode json = JsonFigures.object().put("turns", turns).put("timed", latency.lists());
    ObjectNode micros = json.putObject("micros").put("mean", latency.meanMicros());
    PERCENTILES.forEach(each -> micros.put(each.key(), latency.microsAt(each.rank())));
    json.put("bytesPerList", latency.bytesPerList()).put("kernels", Model.kernels());
    json.put("java", Runtime.version().toString());
    if (budget != null) {
      json.put("budgetMicros", budget.toNanos() / 1e3).put("withinBudget", !isOverBudget(latency));
    }
    return json;
  }

  private static String micros(double micros) {
    return Figures.decimal(micros, micros < 0.1 ? 3 : 2) + " µs";
  }

  /** Reads a time with its unit. */
  static final class Time implements ITypeConverter<Duration> {
    private static final Pattern SHAPE =
        Pattern.compile("(\\d{1,9}(?:\\.\\d+)?) ?(ns|[uµμ]s|ms|s)");

    @Override
    public Duration convert(String text) {
      Matcher parts = SHAPE.matcher(text);
      if (!parts.matches()) {
        throw new TypeConversionException("'" + text + "' is not a time such as 20us, 1.5ms or 2s");
      }
      double nanos =
          switch (parts.group(2)) {
            case "ns" -> 1;
            case "ms" -> 1e6;
            case "s" -> 1e9;
            default -> 1e3;
          };
      return Duration.ofNanos(Math.round(Double.parseDouble(parts.group(1)) * nanos));
    }
  }
}
