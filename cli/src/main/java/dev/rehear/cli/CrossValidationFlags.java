package dev.rehear.cli;

import dev.rehear.Turn;
import dev.rehear.formats.Domains;
import dev.rehear.training.Progress;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import dev.rehear.training.Trial;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** The options with which {@code evaluate} trains a model for each fold of its turns. */
final class CrossValidationFlags {
  private static final int FOLDS = 5;

  @ArgGroup(exclusive = false, multiplicity = "1")
  TrainingFlags training = new TrainingFlags();

  @Option(names = "--folds", paramLabel = "N", description = "How many (default: " + FOLDS + ").")
  int folds = FOLDS;

  @Option(names = "--method", paramLabel = "NAME", description = "As for 'rehear train'.")
  String method = Settings.defaults().method();

  /** Any of them needs {@code --domain}. */
  boolean areGiven() {
    return training.domain != null;
  }

  /** The trainer's advice is left out: it would be about a part of the turns, and repeat. */
  Trial trial(List<Turn> turns, Terminal terminal) throws IOException {
    Settings settings = training.settings().withMethod(method);
    Trainer trainer =
        new Trainer(Domains.read(training.domain, terminal::note), settings, progressOn(terminal));
    terminal.note("cross-validating in " + folds + " folds");
    return Trial.crossValidating(trainer, turns, folds);
  }

  private static Progress progressOn(Terminal terminal) {
    return new Progress() {
      @Override
      public void stage(String name, double fraction) {
        terminal.progress(name, fraction);
      }
    };
  }
}
