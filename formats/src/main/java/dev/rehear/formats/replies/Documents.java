package dev.rehear.formats.replies;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Lines;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.NamedInput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Cuts an input into documents before any is parsed, so that a broken one costs only itself. A
 * document may span lines or share one. Bytes are held one to a character; decoding is left to the
 * parser.
 */
final class Documents {
  /** Sees where one syntax's documents end. Used for one document only. */
  interface Boundary {
    /** Whether this line must begin a new document, however unfinished the current one is. */
    boolean isInterruptedBy(String line);

    /** The index just past the document's end in this line, or -1 if it goes on. */
    int end(String line, int from);
  }

  /** The bytes of one document, and where it begins. The bytes are null past the size limit. */
  record Document(@Nullable String latin1, Location location) {
    byte[] bytes() throws InputException {
      if (latin1 == null) {
        throw location.error("the reply is longer than the limit of 16 MB");
      }
      return latin1.getBytes(ISO_8859_1);
    }
  }

  private final String file;
  private final Lines lines;

  /** The current line, or null if it is past the size limit. */
  private @Nullable String line = "";

  private int at;

  Documents(NamedInput input) {
    file = input.name();
    lines = new Lines(input);
  }

  /** The next document, or null at the end. Reads no further than the line on which it ends. */
  @Nullable Document next(Boundary boundary) throws IOException {
    if (!skipSpace()) {
      return null;
    }
    Location first = new Location(file, lines.number());
    StringBuilder text = new StringBuilder();
    while (line != null) {
      int end = boundary.end(line, at);
      if (text.length() <= Lines.MAX_BYTES) {
        text.append(text.isEmpty() ? "" : "\n").append(line, at, end < 0 ? line.length() : end);
      }
      at = end < 0 ? line.length() : end;
      if (end >= 0 || !nextLine() || (line != null && boundary.isInterruptedBy(line))) {
        break;
      }
    }
    if (line == null || text.length() > Lines.MAX_BYTES) {
      line = line == null ? "" : line;
      return new Document(null, first);
    }
    return new Document(text.toString(), first);
  }

  private boolean skipSpace() throws IOException {
    do {
      while (line != null && at < line.length() && line.charAt(at) <= ' ') {
        at++;
      }
      if (line == null || at < line.length()) {
        return true;
      }
    } while (nextLine());
    return false;
  }

  private boolean nextLine() throws IOException {
    if (!lines.advance()) {
      return false;
    }
    line = lines.isTooLong() ? null : ISO_8859_1.decode(lines.bytes()).toString();
    at = 0;
    return true;
  }
}
