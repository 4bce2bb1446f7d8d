package dev.rehear.formats;

import dev.rehear.Turn;
import dev.rehear.formats.io.Json;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TurnSource;
import dev.rehear.formats.turns.TurnLines;
import dev.rehear.formats.turns.TurnParser;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stream of turns, read in constant memory. A bad record is reported in its place, and reading
 * goes on. The factories here read JSON Lines; {@link RecognizerFormat} opens the rest.
 */
public final class TurnReader implements Closeable {
  private final TurnSource source;
  private final @Nullable NamedInput input;

  TurnReader(TurnSource source, @Nullable NamedInput input) {
    this.source = source;
    this.input = input;
  }

  /** Opens a turns file. A name that ends in {@code .gz} is unpacked. */
  public static TurnReader open(Path file) throws IOException {
    return lines(NamedInput.open(file));
  }

  /** Reads turns from a stream, which messages call {@code name} and closing the reader closes. */
  public static TurnReader open(InputStream stream, String name) {
    return lines(NamedInput.of(stream, name));
  }

  private static TurnReader lines(NamedInput input) {
    return new TurnReader(new TurnLines(input), input);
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
    return TurnParser.turn(
        Json.text(json, offset, length),
        new Location(name, 1),
        path -> {
          throw new FormatException(Messages.quote(path), "no file is read here; give it in place");
        });
  }

  /** Reads the remaining turns and closes the reader. A bad record throws. */
  List<Turn> all() throws IOException {
    try (TurnReader reader = this) {
      List<Turn> turns = new ArrayList<>();
      for (TurnRecord record = reader.next(); record != null; record = reader.next()) {
        if (record instanceof TurnRecord.Bad bad) {
          throw new FormatException(bad);
        }
        turns.add(((TurnRecord.Good) record).turn());
      }
      return turns;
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
    return source.next();
  }

  @Override
  public void close() throws IOException {
    try (input) {
      source.close();
    }
  }
}
