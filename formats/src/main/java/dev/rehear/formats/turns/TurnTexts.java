package dev.rehear.formats.turns;

import dev.rehear.formats.io.Brackets;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Lines;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.NamedInput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Cuts an input into the JSON of each turn, whether they stand one on a line, indented or in an
 * array. Nothing is parsed yet, so a broken turn costs only itself, and an array of any length
 * needs no more memory than its lines would.
 */
final class TurnTexts {
  /** One turn's bytes, valid until the next is asked for, or why there are none. */
  record Text(Location location, ByteBuffer bytes, @Nullable String fault) {
    ByteBuffer json() throws InputException {
      if (fault != null) {
        throw location.error(fault);
      }
      return bytes;
    }
  }

  private static final ByteBuffer NOTHING = ByteBuffer.allocate(0);
  private static final int END_OF_LINE = -1;

  private final String file;
  private final Lines lines;

  /** What is left of the current line. */
  private ByteBuffer rest = NOTHING;

  /** Where the open array began. */
  private @Nullable Location array;

  TurnTexts(NamedInput input) {
    file = input.name();
    lines = new Lines(input);
  }

  /** The next turn, or null at the end. Reads no further than the line on which it ends. */
  @Nullable Text next() throws IOException {
    while (true) {
      int first = skipSpace(rest);
      if (first == END_OF_LINE) {
        if (!nextPiece()) {
          return unclosedArray();
        }
      } else if (array == null && first == '[' && opensTurns()) {
        array = here();
        rest.get();
      } else if (first == ',' || (array != null && first == ']')) {
        array = rest.get() == ']' ? null : array;
      } else if (first == '{' && (array != null || !(lines.isTooLong() || endsWithBrace()))) {
        return object();
      } else {
        return restOfLine();
      }
    }
  }

  private boolean opensTurns() {
    int second = skipSpace(rest.duplicate().position(rest.position() + 1));
    return second == END_OF_LINE || second == '{' || second == ']';
  }

  /** The usual turn fills its line, and needs no brackets counted. */
  private boolean endsWithBrace() {
    int last = rest.limit() - 1;
    while (isSpace(rest.get(last))) {
      last--;
    }
    return rest.get(last) == '}';
  }

  private Text restOfLine() throws IOException {
    Text text =
        lines.isTooLong()
            ? new Text(here(), NOTHING, "the line is longer than the limit of 16 MB")
            : new Text(here(), rest, null);
    rest = NOTHING;
    lines.skipRestOfLine();
    return text;
  }

  private Text object() throws IOException {
    Location start = here();
    boolean indented = skipSpace(rest.duplicate().position(rest.position() + 1)) == END_OF_LINE;
    Brackets brackets = new Brackets();
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    while (!copy(brackets, json)) {
      if (lines.endsLine()) {
        if (!goesOn(brackets, indented || array != null)) {
          break;
        }
        json.write('\n');
      } else {
        nextPiece();
      }
    }
    return json.size() > Lines.MAX_BYTES
        ? new Text(start, NOTHING, "the turn is longer than the limit of 16 MB")
        : new Text(start, ByteBuffer.wrap(json.toByteArray()), null);
  }

  /** Copies the line up to the turn's last brace, and says whether that came. */
  private boolean copy(Brackets brackets, ByteArrayOutputStream json) {
    int from = rest.position();
    boolean closed = false;
    while (!closed && rest.hasRemaining()) {
      closed = brackets.closes(rest.get());
    }
    if (json.size() <= Lines.MAX_BYTES) {
      json.write(rest.array(), rest.arrayOffset() + from, rest.position() - from);
    }
    return closed;
  }

  /**
   * Moves to the next line, and says whether it belongs to the open turn. Unless that was plainly
   * laid out over several lines, it is likelier cut short, and its writer waits for the answer.
   */
  private boolean goesOn(Brackets brackets, boolean laidOut) throws IOException {
    boolean cutInString = brackets.endLine();
    if ((!laidOut && (cutInString || !lines.hasMoreReady())) || !nextPiece()) {
      return false;
    }
    int first = skipSpace(rest.duplicate());
    boolean flushLeft = rest.hasRemaining() && !isSpace(rest.get(rest.position()));
    if (first == '{') {
      return brackets.expectsValue() && (laidOut || !flushLeft);
    }
    return laidOut || !flushLeft || first == '"' || first == '}' || first == ']';
  }

  private @Nullable Text unclosedArray() {
    Location start = array;
    array = null;
    return start == null ? null : new Text(start, NOTHING, "the array of turns is cut short");
  }

  private boolean nextPiece() throws IOException {
    boolean found = lines.advanceByPiece();
    rest = found ? lines.piece() : NOTHING;
    return found;
  }

  private Location here() {
    return new Location(file, lines.number());
  }

  /** Moves to the first byte that is no space, and returns it. */
  private static int skipSpace(ByteBuffer bytes) {
    while (bytes.hasRemaining() && isSpace(bytes.get(bytes.position()))) {
      bytes.get();
    }
    return bytes.hasRemaining() ? Byte.toUnsignedInt(bytes.get(bytes.position())) : END_OF_LINE;
  }

  private static boolean isSpace(byte b) {
    return b == ' ' || b == '\t';
  }
}
