package dev.rehear.formats.replies;

import dev.rehear.formats.io.Brackets;

/** Finds the end of a JSON value by counting brackets. Other text ends with its line. */
final class JsonBoundary implements Documents.Boundary {
  private final Brackets brackets = new Brackets();

  @Override
  public boolean isInterruptedBy(String line) {
    return !brackets.expectsValue() && line.startsWith("{");
  }

  @Override
  public int end(String line, int from) {
    if (!brackets.isOpen() && line.charAt(from) != '{' && line.charAt(from) != '[') {
      return line.length();
    }
    for (int i = from; i < line.length(); i++) {
      if (brackets.closes(line.charAt(i))) {
        return i + 1;
      }
    }
    brackets.endLine();
    return -1;
  }
}
