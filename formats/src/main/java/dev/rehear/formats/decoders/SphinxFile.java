package dev.rehear.formats.decoders;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.RecognizerOptions;
import dev.rehear.formats.TurnRecord;
import dev.rehear.formats.io.Json;
import dev.rehear.formats.io.Lines;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TurnSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of PocketSphinx's files, whose kind its first line tells. */
final class SphinxFile implements TurnSource {
  /** The kinds of file. */
  enum Kind {
    JSON,
    HYPSEG,
    HYP,
    NBEST,
    LATTICE,
    UNKNOWN
  }

  private final NamedInput input;
  private final Lines lines;
  private final RecognizerOptions options;
  private @Nullable Kind kind;
  private @Nullable Slf lattices;
  private boolean held;
  private int count;

  SphinxFile(NamedInput input, RecognizerOptions options) {
    this.options = options;
    this.input = input;
    this.lines = new Lines(input);
  }

  Kind kind() throws IOException {
    if (kind == null) {
      held = Columns.advance(lines);
      kind = held ? kindOf(Columns.peek(lines)) : kindOfEmpty();
    }
    return kind;
  }

  @Override
  public @Nullable TurnRecord next() throws IOException {
    Kind shape = kind();
    if (shape == Kind.LATTICE) {
      lattices = lattices == null ? new Slf(input, lines, true, options, false) : lattices;
      return lattices.next();
    }
    if (shape == Kind.NBEST) {
      return count++ == 0 ? list() : null;
    }
    if (!advance()) {
      return null;
    }
    String id = Parts.id(input, ++count);
    if (shape == Kind.UNKNOWN) {
      throw lines.error("this is not PocketSphinx's hyp, n-best, hypseg, JSON or SLF output");
    }
    try {
      Turn turn =
          switch (shape) {
            case HYP -> SphinxLines.hyp(lines);
            case HYPSEG -> SphinxLines.hypseg(lines, options.frameSeconds());
            default -> SphinxLines.json(id, Json.read(lines.bytes(), input.name(), lines.number()));
          };
      return new TurnRecord.Good(turn, input.name(), lines.number());
    } catch (FormatException e) {
      return new TurnRecord.Bad(shape == Kind.JSON ? id : null, e);
    }
  }

  /** An empty n-best file is an utterance without hypotheses. Any other holds nothing. */
  private Kind kindOfEmpty() {
    return input.name().endsWith(".hyp") ? Kind.NBEST : Kind.UNKNOWN;
  }

  private static Kind kindOf(String line) {
    if (line.startsWith("{")) {
      return Kind.JSON;
    }
    if (Slf.begins(line)) {
      return Kind.LATTICE;
    }
    if (SphinxLines.HYP.matcher(line).find()) {
      return Kind.HYP;
    }
    if (SphinxLines.HYPSEG.matcher(line).lookingAt()) {
      return Kind.HYPSEG;
    }
    return SphinxLines.NBEST.matcher(line).find() ? Kind.NBEST : Kind.UNKNOWN;
  }

  private boolean advance() throws IOException {
    boolean found = held || Columns.advance(lines);
    held = false;
    return found;
  }

  private TurnRecord list() throws IOException {
    List<Hypothesis> nbest = new ArrayList<>();
    while (advance()) {
      try {
        nbest.add(SphinxLines.alternative(lines));
      } catch (FormatException e) {
        return new TurnRecord.Bad(input.stem(), e);
      }
    }
    Turn turn = Turn.builder().id(input.stem()).recognizer(PocketSphinx.NAME).nbest(nbest).build();
    return new TurnRecord.Good(turn, input.name(), 1);
  }
}
