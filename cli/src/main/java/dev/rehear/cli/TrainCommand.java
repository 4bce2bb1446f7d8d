package dev.rehear.cli;

import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.cli.report.Figures;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "train",
    customSynopsis = "rehear train --domain FILE --out MODEL [OPTIONS] [TURNS...]",
    description = {
      "Make a model from labelled turns or typed examples.",
      "A record that cannot be used is reported and left out, and the exit status is then 1."
    },
    footer = {
      "",
      "Example:",
      "  rehear train --domain domain.yaml --out restaurant.rehear calls.jsonl"
    })
final class TrainCommand extends Subcommand {
  @Mixin TrainingFlags flags;

  @Option(names = "--out", required = true, paramLabel = "MODEL", description = "Where to save it.")
  Path out;

  @Option(
      names = "--method",
      paramLabel = "NAME",
      description = "One of those that 'rehear methods' lists (default: ${DEFAULT-VALUE}).")
  String method = Settings.defaults().method();

  @Option(
      names = {"-O", "--option"},
      paramLabel = "NAME=VALUE",
      description = "Set one of the method's options, which 'rehear methods' lists too.")
  Map<String, String> options = new TreeMap<>();

  @Mixin PolicyFlags thresholds;

  @Parameters(
      paramLabel = "TURNS",
      description = "Turns files, or examples in .yaml (default: standard input).")
  List<Path> files = new ArrayList<>();

  @Override
  void run(Terminal terminal) throws IOException {
    Settings settings = flags.settings().withMethod(method);
    for (Map.Entry<String, String> option : options.entrySet()) {
      settings = settings.withOption(option.getKey(), option.getValue());
    }
    thresholds.check();
    Trainer trainer = flags.trainer(settings, terminal);
    OutputFiles.prepareModel(out, files, flags.files());
    List<Turn> turns = TurnFiles.readLabelled(terminal, files);
    Model model = thresholds.applyTo(trainer.train(turns));
    model.save(out);
    terminal.note(
        "wrote "
            + out
            + " ("
            + Figures.size(model.sizeInBytes())
            + ") from "
            + Figures.count(turns.size(), "turn")
            + "; "
            + Figures.thresholds(model.policy()));
  }
}
