package dev.rehear.formats.decoders;

import dev.rehear.formats.io.Folder;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TurnOrFault;
import dev.rehear.formats.io.TurnSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The records of several parts, one after another. A part is read only when it is reached. */
final class Concatenation implements TurnSource {
  /** Makes a part's records all at once. */
  @FunctionalInterface
  interface Records {
    List<TurnOrFault> read() throws IOException;
  }

  /** Starts reading a part. */
  @FunctionalInterface
  interface Part {
    TurnSource open() throws IOException;
  }

  private final Deque<Part> parts = new ArrayDeque<>();
  private TurnSource current = () -> null;
  private @Nullable NamedInput openFile;

  /** One part, so that opening a stream need not wait for its first line. */
  static TurnSource deferred(Part part) {
    Concatenation source = new Concatenation();
    source.parts.add(part);
    return source;
  }

  Concatenation add(Records records) {
    parts.add(
        () -> {
          Iterator<TurnOrFault> rest = records.read().iterator();
          return () -> rest.hasNext() ? rest.next() : null;
        });
    return this;
  }

  Concatenation add(Path file, Folder.Opener reader) {
    parts.add(
        () -> {
          openFile = NamedInput.open(file);
          return reader.open(openFile);
        });
    return this;
  }

  @Override
  public @Nullable TurnOrFault next() throws IOException {
    TurnOrFault record = current.next();
    while (record == null && !parts.isEmpty()) {
      close();
      current = parts.remove().open();
      record = current.next();
    }
    return record;
  }

  @Override
  public void close() throws IOException {
    current.close();
    if (openFile != null) {
      openFile.close();
      openFile = null;
    }
  }
}
