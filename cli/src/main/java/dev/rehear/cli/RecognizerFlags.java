package dev.rehear.cli;

import dev.rehear.formats.RecognizerFormat;
import dev.rehear.formats.RecognizerOptions;
import dev.rehear.formats.TurnReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a recognizer's files do not. */
final class RecognizerFlags {
  private static final RecognizerOptions DEFAULTS = RecognizerOptions.defaults();

  @Option(
      names = "--acoustic-scale",
      paramLabel = "X",
      description = "Kaldi, SLF: the weight of acoustic scores (default for Kaldi: 0.1).")
  double acousticScale = DEFAULTS.acousticScale();

  @Option(names = "--words", paramLabel = "FILE", description = "Kaldi: the words.txt.")
  @Nullable Path words;

  @Option(names = "--lm-costs", paramLabel = "FILE", description = "Kaldi n-best: the LM costs.")
  @Nullable Path lmCosts;

  @Option(
      names = "--acoustic-costs",
      paramLabel = "FILE",
      description = "Kaldi n-best: the acoustic costs.")
  @Nullable Path acousticCosts;

  @Option(
      names = "--phones",
      paramLabel = "FILE",
      description = "PocketSphinx: the -allphone segmentation of the same utterances.")
  @Nullable Path phones;

  @Option(
      names = "--frame-seconds",
      paramLabel = "S",
      description = "Kaldi, PocketSphinx: the length of a frame (default: ${DEFAULT-VALUE}).")
  double frameSeconds = DEFAULTS.frameSeconds();

  @Option(
      names = "--paths",
      paramLabel = "N",
      description = "Lattices: how many best paths make the list (default: ${DEFAULT-VALUE}).")
  int paths = DEFAULTS.paths();

  @Option(
      names = "--partial",
      description = "Streams: pass interim results on as partial turns, and do not skip them.")
  boolean partial;

  /** The names of the formats, for an option's help. */
  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(RecognizerFormat.values()).map(RecognizerFormat::toString).iterator();
    }
  }

  /** Opens the files and folders together, or standard input if there are none. */
  TurnReader open(RecognizerFormat format, List<Path> files, Terminal terminal) throws IOException {
    return files.isEmpty()
        ? format.open(terminal.in(), TurnFiles.STANDARD_INPUT, options())
        : format.open(files, options());
  }

  private RecognizerOptions options() {
    if ((lmCosts == null) != (acousticCosts == null)) {
      throw new IllegalArgumentException("--lm-costs and --acoustic-costs go together");
    }
    return new RecognizerOptions(
        acousticScale, words, lmCosts, acousticCosts, phones, frameSeconds, paths, partial);
  }
}
