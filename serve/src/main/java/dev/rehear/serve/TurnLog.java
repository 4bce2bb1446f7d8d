package dev.rehear.serve;

import static java.nio.file.StandardOpenOption.APPEND;

import dev.rehear.Answer;
import dev.rehear.Turn;
import dev.rehear.formats.TurnWriter;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** Adds finished turns to a file, from which they replay to the results that they got. */
final class TurnLog implements Closeable {
  private final Path file;
  private final ServerListener listener;
  private final OutputStream out;
  private boolean failing;

  TurnLog(Path file, ServerListener listener) throws IOException {
    if (file.toString().endsWith(".gz")) {
      throw new IllegalArgumentException(file + ": the log is plain text; name it without .gz");
    }
    this.file = file;
    this.listener = listener;
    if (Files.notExists(file)) {
      createPrivate(file);
    }
    out = Files.newOutputStream(file, APPEND);
  }

  void add(Turn turn, Answer answer) throws IOException {
    if (!answer.remembered()) {
      return;
    }
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try (TurnWriter writer = new TurnWriter(line)) {
      writer.write(answer.toLog(turn));
    }
    append(line);
  }

  /** One write for each line, so that a crash loses none. A full disk must not stop the calls. */
  private synchronized void append(ByteArrayOutputStream line) {
    try {
      line.writeTo(out);
      failing = false;
    } catch (IOException e) {
      if (!failing) {
        listener.note(file + ": turns are not being logged: " + e.getMessage());
      }
      failing = true;
    }
  }

  @Override
  public synchronized void close() throws IOException {
    out.close();
  }

  /** The file will hold what callers said, so only its owner may read it. */
  private static void createPrivate(Path file) throws IOException {
    if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.createFile(
          file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    } else {
      Files.createFile(file);
    }
  }
}
