package dev.rehear.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.rehear.Model;
import dev.rehear.Policy;
import dev.rehear.cli.report.Figures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "info",
    customSynopsis = "rehear info [--json] MODEL",
    description = "Print what a model knows and where it came from.")
final class InfoCommand extends Subcommand {
  private static final int LINE_LENGTH = 72;

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Parameters(paramLabel = "MODEL", description = "A trained model.")
  Path file;

  @Override
  void run(Terminal terminal) throws IOException {
    Model model = ModelOption.load(file);
    if (model.isUpgraded()) {
      terminal.note(
          file
              + " was trained in an older format. Retrain it: a new model is more accurate, and keeps its callers' values out of the file.");
    }
    if (json) {
      JsonFigures.print(terminal, toJson(model));
      return;
    }
    TextTable table = new TextTable("l");
    table.row("fingerprint", model.fingerprint());
    table.row("size", Figures.size(model.sizeInBytes()));
    model.provenance().forEach(table::row);
    table.row("policy", Figures.thresholds(model.policy()));
    addList(table, "goals", model.goals());
    addList(table, "concepts", model.concepts());
    addList(table, "types", model.types());
    table.print(terminal);
  }

  private static void addList(TextTable table, String title, List<String> names) {
    String heading = title + " (" + names.size() + ")";
    StringBuilder line = new StringBuilder();
    for (String name : names) {
      if (!line.isEmpty() && line.length() + name.length() > LINE_LENGTH) {
        table.row(heading, line + ",");
        heading = "";
        line.setLength(0);
      }
      line.append(line.isEmpty() ? "" : ", ").append(name);
    }
    table.row(heading, line.toString());
  }

  private static ObjectNode toJson(Model model) {
    ObjectNode json = JsonFigures.object();
    json.put("fingerprint", model.fingerprint()).put("method", model.method());
    json.put("bytes", model.sizeInBytes());
    model.provenance().forEach(json.putObject("provenance")::put);
    Policy policy = model.policy();
    json.put("accept", policy.accept()).put("confirm", policy.confirm());
    policy.acceptForGoals().forEach(json.putObject("acceptForGoals")::put);
    policy.acceptForConcepts().forEach(json.putObject("acceptForConcepts")::put);
    model.goals().forEach(json.putArray("goals")::add);
    model.concepts().forEach(json.putArray("concepts")::add);
    model.types().forEach(json.putArray("types")::add);
    return json;
  }
}
