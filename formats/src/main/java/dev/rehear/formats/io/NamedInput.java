package dev.rehear.formats.io;

import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** A file or stream with a name. Every failure to read it is a {@link InputException}. */
public final class NamedInput extends InputStream {
  private final InputStream stream;
  private final String name;
  private final @Nullable Path path;
  private final boolean isFile;
  private String folders = "";
  private Flushable output = () -> {};

  private NamedInput(InputStream stream, String name, @Nullable Path path) {
    this.stream = stream;
    this.name = name;
    this.path = path;
    this.isFile = path != null && Files.isRegularFile(path);
  }

  /** A stream, which messages call {@code name}. */
  public static NamedInput of(InputStream stream, String name) {
    return new NamedInput(stream, name, null);
  }

  /** Opens a file, and unpacks it if its name ends in {@code .gz} or {@code .tgz}. */
  public static NamedInput open(Path file) throws IOException {
    String name = file.toString();
    if (Files.isDirectory(file)) {
      throw new InputException(name, "this is a folder, not a file");
    }
    InputStream stream;
    try {
      stream = Files.newInputStream(file);
    } catch (IOException e) {
      throw unreadable(name, e);
    }
    if (!FileNames.isPacked(file)) {
      return new NamedInput(stream, name, file);
    }
    try {
      return new NamedInput(new GZIPInputStream(stream, 1 << 16), name, file);
    } catch (IOException e) {
      stream.close();
      throw new InputException(name, "the name ends in .gz, but this is not a gzip file");
    }
  }

  private static InputException unreadable(String name, IOException e) {
    if (e instanceof NoSuchFileException) {
      return new InputException(name, "there is no such file");
    }
    if (e instanceof AccessDeniedException) {
      return new InputException(name, "permission to read it was denied");
    }
    return new InputException(name, "cannot be read: " + e.getMessage());
  }

  /** What messages call this input. */
  public String name() {
    return name;
  }

  /** The file, or null for a stream. */
  public @Nullable Path path() {
    return path;
  }

  /** Whether all of the input is there already, as it need not be in a stream or a named pipe. */
  public boolean isFile() {
    return isFile;
  }

  /** The name without folders or extension: the id of a file that holds one utterance. */
  public String stem() {
    return folders + FileNames.stem(path == null ? name : FileNames.of(path));
  }

  /** The id of a record that names none itself, by its number from 1. */
  public String idOf(int record) {
    return record == 1 ? stem() : stem() + "/" + record;
  }

  /** Puts the file's folders below {@code root} into its stem, to tell it from a namesake. */
  void qualify(Path root) {
    Path parent = path == null ? null : root.relativize(FileNames.absolute(path)).getParent();
    folders = parent == null ? "" : parent.toString().replace('\\', '/') + "/";
  }

  /** Flushes {@code output} before each read of the stream that may wait. */
  public void flushBeforeWaiting(Flushable output) {
    this.output = output;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (mayWait()) {
      output.flush();
    }
    try {
      return stream.read(into, offset, length);
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** Whether the next read may have to wait for whoever writes the input. */
  boolean mayWait() {
    try {
      // A stream that unpacks claims to have one byte ready, whatever it has.
      return path == null ? stream.available() <= 1 : !isFile;
    } catch (IOException e) {
      return true; // a pipe that was opened as a file cannot tell
    }
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }
}
