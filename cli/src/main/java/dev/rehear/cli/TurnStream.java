package dev.rehear.cli;

import dev.rehear.Model;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.RecognizerFormat;
import dev.rehear.formats.TurnReader;
import dev.rehear.formats.TurnRecord;
import java.io.Flushable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The input of a command that answers turn by turn: turns, or a recognizer's own output. */
final class TurnStream {
  @Option(
      names = "--from",
      paramLabel = "FORMAT",
      completionCandidates = RecognizerFlags.Names.class,
      description = "Read a recognizer's own output, not turns: ${COMPLETION-CANDIDATES}.")
  @Nullable String from;

  @Mixin RecognizerFlags flags;

  @Parameters(paramLabel = "FILE", description = "The input (default: standard input).")
  List<Path> files = new ArrayList<>();

  /** Deals with one record. */
  interface Handler {
    void handle(TurnRecord record) throws IOException;
  }

  private interface Opener {
    TurnReader open() throws IOException;
  }

  /**
   * Hands over every record in constant memory, and flushes {@code output} before waiting for more.
   * Bad records, and types that the model lacks, are reported as well. An unusable file does not
   * keep the next from being read.
   */
  void forEach(Model model, Terminal terminal, Flushable output, Handler handler)
      throws IOException {
    UnknownTypes unknownTypes = new UnknownTypes(terminal);
    for (Opener opener : openers(terminal)) {
      try (TurnReader reader = opener.open().flushBeforeWaiting(output)) {
        for (TurnRecord record = reader.next(); record != null; record = reader.next()) {
          if (record instanceof TurnRecord.Bad bad) {
            terminal.problem(bad.error());
          } else if (record instanceof TurnRecord.Good good) {
            unknownTypes.check(model, good.turn());
          }
          handler.handle(record);
        }
      } catch (FormatException | FileSystemException e) {
        Failures.report(terminal, e);
      } finally {
        output.flush();
      }
    }
  }

  private List<Opener> openers(Terminal terminal) {
    if (from != null) {
      RecognizerFormat format = RecognizerFormat.named(from);
      return List.of(() -> flags.open(format, files, terminal));
    }
    return files.isEmpty()
        ? List.of(() -> TurnReader.open(terminal.in(), TurnFiles.STANDARD_INPUT))
        : files.stream().<Opener>map(file -> () -> TurnReader.open(file)).toList();
  }
}
