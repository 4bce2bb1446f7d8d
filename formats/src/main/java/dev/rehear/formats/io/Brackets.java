package dev.rehear.formats.io;

/**
 * Finds the end of one JSON array or object without parsing it, so that broken JSON has one too.
 */
public final class Brackets {
  private int depth;
  private boolean inString;
  private boolean escaped;
  private boolean expectsValue;

  /** Takes the next byte, and says whether it closes the first bracket. */
  public boolean closes(int c) {
    if (inString) {
      inString = escaped || c != '"';
      escaped = !escaped && c == '\\';
      return false;
    }
    if (c > ' ' || c < 0) {
      inString = c == '"';
      expectsValue = c == '[' || c == ',' || c == ':';
      depth += c == '{' || c == '[' ? 1 : 0;
    }
    return (c == '}' || c == ']') && --depth == 0;
  }

  /** Takes a line break, which no string can hold, and says whether it cut one. */
  public boolean endLine() {
    boolean cut = inString;
    inString = false;
    escaped = false;
    return cut;
  }

  /** Whether the first bracket has been seen. */
  public boolean isOpen() {
    return depth > 0;
  }

  /** Whether an object could begin here, inside the value. */
  public boolean expectsValue() {
    return expectsValue;
  }
}
