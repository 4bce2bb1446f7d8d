package dev.rehear.cli;

import dev.rehear.Turn;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.Labels;
import dev.rehear.formats.RecognizerFormat;
import dev.rehear.formats.TurnReader;
import dev.rehear.formats.TurnRecord;
import dev.rehear.formats.TurnWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rehear convert}: a recognizer's own output as turns. */
@Command(
    name = "convert",
    description = "Print a recognizer's own output as turns.",
    footer = {
      "",
      "A turn's id is the one in the file, or else the file's name without its",
      "extension. The table has an id column, and any of text, prompt, goal, concepts",
      "(food=thai; ask_phone), concept:NAME, dialogue, speaker, previous and today.",
      "",
      "Examples:",
      "  rehear convert --from vosk results/ --labels calls.csv > train.jsonl",
      "  rehear convert --from kaldi lat.txt --words words.txt",
      "  rehear convert --labels picks.csv picks.jsonl > more.jsonl"
    })
final class ConvertCommand extends Subcommand {
  private static final int MOST_MESSAGES = 10;

  @Option(
      names = "--from",
      paramLabel = "FORMAT",
      completionCandidates = RecognizerFlags.Names.class,
      description =
          "The recognizer: ${COMPLETION-CANDIDATES}. With --labels it may be left out, to label turns.")
  @Nullable String from;

  @Option(
      names = {"--labels", "--table"},
      paramLabel = "TABLE",
      description = "A CSV or TSV file of transcripts, prompts and meanings, joined by id.")
  @Nullable Path table;

  @Mixin RecognizerFlags flags;

  @Parameters(paramLabel = "FILE", description = "Files or folders (default: standard input).")
  List<Path> files = List.of();

  private long withoutRow;

  @Override
  void run(Terminal terminal) throws IOException {
    if (from == null && table == null) {
      throw new IllegalArgumentException(
          "name the recognizer with --from, or give --labels to label turns");
    }
    RecognizerFormat format = from == null ? null : RecognizerFormat.named(from);
    Labels labels = table == null ? null : Labels.read(table);
    TurnWriter out = new TurnWriter(terminal.out());
    if (format != null) {
      copy(flags.open(format, files, terminal), labels, out, terminal);
    } else if (files.isEmpty()) {
      copy(TurnReader.open(terminal.in(), TurnFiles.STANDARD_INPUT), labels, out, terminal);
    } else {
      for (Path file : files) {
        copy(TurnReader.open(file), labels, out, terminal);
      }
    }
    if (labels != null) {
      reportLeftovers(labels, terminal);
    }
  }

  private void copy(TurnReader reader, @Nullable Labels labels, TurnWriter out, Terminal terminal)
      throws IOException {
    try (TurnReader in = reader.flushBeforeWaiting(out)) {
      for (TurnRecord record = in.next(); record != null; record = in.next()) {
        if (record instanceof TurnRecord.Good good) {
          // A row labels the finished turn, whose id its partial turns share.
          out.write(
              labels == null || good.turn().partial()
                  ? good.turn()
                  : joined(good, labels, terminal));
        } else if (record instanceof TurnRecord.Bad bad) {
          terminal.problem(bad.error());
        }
      }
    } finally {
      out.flush();
    }
  }

  private Turn joined(TurnRecord.Good record, Labels labels, Terminal terminal) {
    Turn turn = TurnFiles.identified(record);
    try {
      Optional<Turn> joined = labels.join(turn);
      if (joined.isPresent()) {
        return joined.get();
      }
      if (++withoutRow <= MOST_MESSAGES) {
        terminal.note(record.place() + ": no row has the id '" + turn.id() + "'");
      }
    } catch (FormatException e) {
      terminal.problem(e.getMessage() + ", so " + record.place() + " is left without labels");
    }
    return record.turn();
  }

  private void reportLeftovers(Labels labels, Terminal terminal) {
    List<TurnRecord.Good> unused = labels.unused();
    for (TurnRecord.Good row : unused.subList(0, Math.min(unused.size(), MOST_MESSAGES))) {
      terminal.note(row.place() + ": no turn has the id '" + row.turn().id() + "'");
    }
    if (withoutRow > MOST_MESSAGES || unused.size() > MOST_MESSAGES) {
      terminal.note(
          "in all, " + withoutRow + " turns have no row, and " + unused.size() + " rows no turn");
    }
    for (String column : labels.ignoredColumns()) {
      terminal.note(
          table
              + ": ignored the column '"
              + column
              + "'; for a concept, name it concept:"
              + column);
    }
  }
}
