package dev.rehear.formats.decoders;

import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Lines;
import dev.rehear.formats.io.NamedInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An input's lines, which can be looked at before they are taken. It reads no further than asked.
 */
public final class LineReader {
  private final NamedInput input;
  private final Lines lines;
  private final List<TextLine> waiting = new ArrayList<>();

  public LineReader(NamedInput input) {
    this.input = input;
    this.lines = new Lines(input);
  }

  NamedInput input() {
    return input;
  }

  /** Takes the next line that is not blank, or returns null at the end. */
  public @Nullable TextLine next() throws IOException {
    return peek() == null ? null : waiting.remove(0);
  }

  /** Takes the very next line, or returns null if that is blank or the input has ended. */
  @Nullable TextLine nextInParagraph() throws IOException {
    TextLine line = lookAhead(0);
    return line == null || line.isBlank() ? null : next();
  }

  /** Passes over what is left before the next blank line. */
  void skipParagraph() throws IOException {
    TextLine line;
    do {
      line = nextInParagraph();
    } while (line != null);
  }

  /** Passes over blank lines, and shows the one that {@link #next} will take. */
  @Nullable TextLine peek() throws IOException {
    TextLine line = lookAhead(0);
    while (line != null && line.isBlank()) {
      waiting.remove(0);
      line = lookAhead(0);
    }
    return line;
  }

  /** Shows the line, blank or not, that is so many after the very next; null past the end. */
  public @Nullable TextLine lookAhead(int distance) throws IOException {
    while (waiting.size() <= distance && lines.advance()) {
      waiting.add(TextLine.current(lines, input.name()));
    }
    return distance < waiting.size() ? waiting.get(distance) : null;
  }

  /** A fault on the last line that has been read. */
  public InputException error(String cause) {
    return lines.error(cause);
  }
}
