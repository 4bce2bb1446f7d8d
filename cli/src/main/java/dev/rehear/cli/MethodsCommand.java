package dev.rehear.cli;

import dev.rehear.training.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(name = "methods", description = "List the methods that can be trained, and their options.")
final class MethodsCommand extends Subcommand {
  @Override
  void run(Terminal terminal) throws IOException {
    Map<Map.Entry<String, String>, List<String>> methodsByOption = new LinkedHashMap<>();
    for (String method : Settings.methods()) {
      terminal.println(method);
      Settings.optionsOf(method)
          .forEach(
              (name, help) ->
                  methodsByOption
                      .computeIfAbsent(Map.entry(name, help), o -> new ArrayList<>())
                      .add(method));
    }
    Map<List<String>, TextTable> tables = new LinkedHashMap<>();
    methodsByOption.forEach(
        (option, methods) ->
            tables
                .computeIfAbsent(methods, m -> new TextTable("l"))
                .row(option.getKey(), option.getValue()));
    for (Map.Entry<List<String>, TextTable> group : tables.entrySet()) {
      boolean ofAll = group.getKey().equals(Settings.methods());
      terminal.println("");
      terminal.println(
          "Options of " + (ofAll ? "every method" : String.join(", ", group.getKey())));
      group.getValue().print(terminal, "  ");
    }
  }
}
