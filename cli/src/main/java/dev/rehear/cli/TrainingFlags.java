package dev.rehear.cli;

import dev.rehear.formats.Domains;
import dev.rehear.formats.TrigramReader;
import dev.rehear.training.Progress;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that trains, whatever the method. */
final class TrainingFlags {
  @Option(
      names = "--domain",
      required = true,
      paramLabel = "FILE",
      description = "The types and the concepts that take values from them, in YAML.")
  Path domain;

  @Option(
      names = "--accepted-errors",
      paramLabel = "PERCENT",
      converter = Percent.class,
      description =
          "Set the threshold so that at most this share of accepted turns is wrong (default:"
              + " ${DEFAULT-VALUE}%%).")
  double acceptedErrors = 100 * Settings.defaults().acceptedErrorRate();

  @Option(
      names = "--lm",
      paramLabel = "FILE",
      description =
          "The recognizer's language model, as ARPA or plain text, for trigram coverage (default:"
              + " the transcripts).")
  @Nullable Path languageModel;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same input and seed give the same model (default: ${DEFAULT-VALUE}).")
  long seed = Settings.defaults().seed();

  /** Shows a trainer's stages and advice. */
  static Progress progressOn(Terminal terminal) {
    return new Progress() {
      @Override
      public void stage(String name, double fraction) {
        terminal.progress(name, fraction);
      }

      @Override
      public void advice(String message) {
        terminal.note("advice: " + message);
      }
    };
  }

  List<Path> files() {
    return Stream.concat(Stream.of(domain), Stream.ofNullable(languageModel)).toList();
  }

  Settings settings() throws IOException {
    return Settings.defaults()
        .withSeed(seed)
        .withAcceptedErrorRate(acceptedErrors / 100)
        .withTrigrams(languageModel == null ? List.of() : TrigramReader.read(languageModel));
  }

  Trainer trainer(Settings settings, Terminal terminal) throws IOException {
    return new Trainer(Domains.read(domain, terminal::note), settings, progressOn(terminal));
  }
}
