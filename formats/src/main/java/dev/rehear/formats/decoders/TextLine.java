package dev.rehear.formats.decoders;

import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Lines;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.Numbers;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line of columns that are parted by spaces or tabs. One that is too long or not UTF-8 fails only
 * when its content is asked for, so that it costs no more than the record that it is in.
 */
public final class TextLine {
  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern INDEX = Pattern.compile("\\d{1,9}");
  private static final String NO_SHAPE = "?";

  private final Location location;
  private final String text;
  private final @Nullable InputException fault;

  private TextLine(Location location, String text, @Nullable InputException fault) {
    this.location = location;
    this.text = text;
    this.fault = fault;
  }

  /** A copy of the line that the cursor is on. */
  static TextLine current(Lines lines, String file) {
    Location location = new Location(file, lines.number());
    try {
      return new TextLine(location, lines.text().strip(), null);
    } catch (InputException e) {
      return new TextLine(location, NO_SHAPE, e);
    }
  }

  static List<String> split(String text) {
    return text.isBlank() ? List.of() : List.of(SPACE.split(text.strip()));
  }

  static boolean isIndex(String column) {
    return INDEX.matcher(column).matches();
  }

  Location location() {
    return location;
  }

  boolean isBlank() {
    return text.isEmpty();
  }

  /** The text for telling the line's kind. That of an unreadable line is of no kind. */
  public String shape() {
    return text;
  }

  /** The text without the white space around it. */
  public String text() throws InputException {
    if (fault != null) {
      throw fault;
    }
    return text;
  }

  /** The columns, of which a blank line has none. */
  public List<String> columns() throws InputException {
    return split(text());
  }

  /** A number on this line, as C or Java prints it. */
  public double number(String column) throws InputException {
    try {
      return switch (column) {
        case "inf" -> Double.POSITIVE_INFINITY;
        case "-inf" -> Double.NEGATIVE_INFINITY;
        case "nan", "-nan" -> Double.NaN;
        default -> Numbers.parse(column);
      };
    } catch (NumberFormatException e) {
      throw error(String.valueOf(e.getMessage()));
    }
  }

  /** A count on this line, or the number of a node, word or frame. */
  public int index(String column) throws InputException {
    if (!isIndex(column)) {
      throw error(Messages.quote(column) + " is not a whole number from 0 to 999999999");
    }
    return Integer.parseInt(column);
  }

  /** A fault on this line. */
  public InputException error(String cause) {
    return location.error(cause);
  }
}
