package dev.rehear.formats;

import dev.rehear.Turn;
import dev.rehear.formats.corpora.Examples;
import dev.rehear.formats.decoders.Slf;
import dev.rehear.formats.io.FileNames;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Json;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TurnOrFault;
import dev.rehear.formats.io.TurnSource;
import dev.rehear.formats.turns.TurnLines;
import dev.rehear.formats.turns.TurnParser;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stream of turns, read in constant memory. A bad record is reported in its place, and reading
 * goes on. The factories here read turns and examples; {@link RecognizerFormat} opens the rest.
 */
public final class TurnReader implements Closeable {
  private final TurnSource source;
  private final @Nullable NamedInput input;

  TurnReader(TurnSource source, @Nullable NamedInput input) {
    this.source = source;
    this.input = input;
  }

  /**
   * Opens a turns file, or examples in YAML if its name ends in {@code .yaml} or {@code .yml}. A
   * name that ends in {@code .gz} is unpacked.
   */
  public static TurnReader open(Path file) throws IOException {
    return FormatException.from(
        () ->
            FileNames.isYaml(file)
                ? new TurnReader(Examples.read(file), null)
                : lines(NamedInput.open(file)));
  }

  /** Reads turns from a stream, which messages call {@code name} and closing the reader closes. */
  public static TurnReader open(InputStream stream, String name) {
    return lines(NamedInput.of(stream, name));
  }

  private static TurnReader lines(NamedInput input) {
    TurnParser.Lattices beside = name -> Slf.graph(FileNames.sibling(input.path(), name));
    return new TurnReader(new TurnLines(input, beside), input);
  }

  /**
   * Reads a whole turns file.
   *
   * @throws FormatException at the first bad record
   */
  public static List<Turn> readAll(Path file) throws IOException {
    return open(file).all();
  }

  /**
   * Reads the one turn in these bytes. No file is opened, so they may come from anyone: a lattice
   * has to be given in place.
   *
   * @param name what messages call the bytes
   */
  public static Turn parse(byte[] json, int offset, int length, String name) throws IOException {
    TurnParser.Lattices none =
        path -> {
          throw new InputException(Messages.quote(path), "no file is read here; give it in place");
        };
    return FormatException.from(
        () -> TurnParser.turn(Json.text(json, offset, length), new Location(name, 1), none));
  }

  /** Reads the remaining turns and closes the reader. A bad record throws. */
  List<Turn> all() throws IOException {
    try (TurnReader reader = this) {
      return FormatException.from(reader.source::all);
    }
  }

  /**
   * Flushes {@code output} whenever this reader is about to wait for input, so that a program at
   * the other end of a pipe has every answer to what it has sent.
   */
  public TurnReader flushBeforeWaiting(Flushable output) {
    if (input != null) {
      input.flushBeforeWaiting(output);
    }
    return this;
  }

  /**
   * The next record, or null at the end.
   *
   * @throws FormatException if the rest of the input is unusable
   */
  public @Nullable TurnRecord next() throws IOException {
    TurnOrFault record;
    try {
      record = source.next();
    } catch (InputException fault) {
      throw new FormatException(fault);
    }
    if (record instanceof TurnOrFault.Bad bad) {
      return new TurnRecord.Bad(bad.id(), String.valueOf(bad.fault().getMessage()));
    }
    return record instanceof TurnOrFault.Good good
        ? new TurnRecord.Good(good.turn(), good.file(), good.line())
        : null;
  }

  @Override
  public void close() throws IOException {
    try (input) {
      source.close();
    }
  }
}
