package dev.rehear.formats.decoders;

import dev.rehear.formats.TurnRecord;
import dev.rehear.formats.io.Folder;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TurnSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The records of several parts, one after another. A part is opened only when it is reached. */
final class Parts implements TurnSource {
  /** Opens a source, which closes whatever it needs. */
  @FunctionalInterface
  interface Part {
    TurnSource open() throws IOException;
  }

  private final Iterator<Part> parts;
  private TurnSource current = () -> null;

  Parts(List<Part> parts) {
    this.parts = parts.iterator();
  }

  /** The id of an input's record that names none itself, counted from 1. */
  static String id(NamedInput input, int count) {
    return count == 1 ? input.stem() : input.stem() + "/" + count;
  }

  static TurnSource of(List<? extends TurnRecord> records) {
    Iterator<? extends TurnRecord> rest = records.iterator();
    return () -> rest.hasNext() ? rest.next() : null;
  }

  /** These files and perhaps one more, each once however it was named. */
  static List<Path> distinct(List<Path> files, @Nullable Path more) {
    Set<Path> seen = new HashSet<>();
    return Stream.concat(files.stream(), Stream.ofNullable(more))
        .filter(file -> seen.add(identity(file)))
        .toList();
  }

  static Path identity(Path file) {
    return file.toAbsolutePath().normalize();
  }

  /** A source of one file, which it closes. */
  static TurnSource ofFile(Path file, Folder.Opener opener) throws IOException {
    NamedInput input = NamedInput.open(file);
    Parts source = new Parts(List.of(() -> opener.open(input)));
    return new TurnSource() {
      @Override
      public @Nullable TurnRecord next() throws IOException {
        return source.next();
      }

      @Override
      public void close() throws IOException {
        input.close();
      }
    };
  }

  @Override
  public @Nullable TurnRecord next() throws IOException {
    TurnRecord record = current.next();
    while (record == null && parts.hasNext()) {
      current.close();
      current = parts.next().open();
      record = current.next();
    }
    return record;
  }

  @Override
  public void close() throws IOException {
    current.close();
  }
}
