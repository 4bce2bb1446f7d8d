package dev.rehear.features.values.near;

/** Sorts characters into so few classes that a set of them fits a {@code long}. */
public final class Symbols {
  /** The number of classes. Each ASCII letter and digit has its own; other scripts share. */
  public static final int CLASSES = 64;

  /** The class that stands before the start and after the end of a phrase. */
  public static final int EDGE = CLASSES - 1;

  private static final int LETTERS = 26;
  private static final int PLAIN = LETTERS + 10;

  private Symbols() {}

  /** The class of a character of a word. */
  public static int classOf(char c) {
    if (c >= 'a' && c <= 'z') {
      return c - 'a';
    }
    return isDigit(c) ? LETTERS + c - '0' : PLAIN + c % (EDGE - PLAIN);
  }

  /** The place of two classes in a square table. */
  public static int pair(int first, int second) {
    return first * CLASSES + second;
  }

  /** False for a sign within a number, which nobody spells and recognizers put in at will. */
  public static boolean isSpelled(char c) {
    return (c > '9' && c != ':') || isDigit(c);
  }

  /** Whether a class has more than one character. */
  static boolean isShared(int symbolClass) {
    return symbolClass >= PLAIN;
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
