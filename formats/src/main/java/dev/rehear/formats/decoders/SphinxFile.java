package dev.rehear.formats.decoders;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Json;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.Node;
import dev.rehear.formats.io.TurnOrFault;
import dev.rehear.formats.io.TurnSource;
import dev.rehear.formats.turns.Overlay;
import dev.rehear.formats.turns.TurnParser;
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
  private final LineReader lines;
  private final DecoderOptions options;
  private final Kind kind;
  private final Slf lattices;
  private int count;

  /** Reads the first line. */
  SphinxFile(NamedInput input, DecoderOptions options) throws IOException {
    this.input = input;
    this.lines = new LineReader(input);
    this.options = options;
    this.lattices = new Slf(lines, options, SlfScores::bestInformed);
    TextLine first = lines.peek();
    this.kind = first == null ? kindOfEmpty(input) : kindOf(first.shape());
  }

  Kind kind() {
    return kind;
  }

  @Override
  public @Nullable TurnOrFault next() throws IOException {
    return switch (kind) {
      case LATTICE -> lattices.next();
      case NBEST -> count++ == 0 ? list() : null;
      default -> nextLine();
    };
  }

  private @Nullable TurnOrFault nextLine() throws IOException {
    TextLine line = lines.next();
    if (line == null) {
      if (count == 0 && input.isFile()) {
        throw new InputException(input.name(), "the file is empty");
      }
      return null;
    }
    if (kind == Kind.UNKNOWN) {
      throw line.error("this is not PocketSphinx's hyp, n-best, hypseg, JSON or SLF output");
    }
    String id = input.idOf(++count);
    Location location = line.location();
    try {
      return location.record(
          switch (kind) {
            case HYP -> SphinxLines.hyp(line);
            case HYPSEG -> SphinxLines.hypseg(line, options.frameSeconds());
            default -> json(id, Json.read(line.text(), input.name(), location.line()));
          });
    } catch (InputException e) {
      return new TurnOrFault.Bad(kind == Kind.JSON ? id : null, e);
    }
  }

  private static Turn json(String id, Node result) throws IOException {
    return Overlay.of(SphinxLines.json(id, result), TurnParser.context(result, key -> true));
  }

  /** An empty n-best file is an utterance without hypotheses. Any other holds nothing. */
  private static Kind kindOfEmpty(NamedInput input) {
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

  private TurnOrFault list() throws IOException {
    List<Hypothesis> nbest = new ArrayList<>();
    for (TextLine line = lines.next(); line != null; line = lines.next()) {
      try {
        nbest.add(SphinxLines.alternative(line));
      } catch (InputException e) {
        return new TurnOrFault.Bad(input.stem(), e);
      }
    }
    Turn turn = Turn.builder().id(input.stem()).recognizer(PocketSphinx.NAME).nbest(nbest).build();
    return new TurnOrFault.Good(turn, input.name(), 1);
  }
}
