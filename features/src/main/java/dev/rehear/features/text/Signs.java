package dev.rehear.features.text;

/** What {@link ScriptRules} makes of the signs in numbers, names and e-mail addresses. */
final class Signs {
  /** Longer than any address that a caller says. */
  private static final int LONGEST_ADDRESS = 64;

  private Signs() {}

  /** The ASCII sign that a character stands for, or else the character. */
  static char plain(char c) {
    return switch (c) {
      case '−', '–', '‐', '‑', '－' -> '-';
      case '：' -> ':';
      case '．', '٫' -> '.';
      case '٬' -> ',';
      case '／', '⁄' -> '/';
      case '’', 'ʼ' -> '\'';
      default -> c;
    };
  }

  /** Whether a sign may stand between two figures of one word, as in 7:30 and 1,000.5. */
  static boolean joinsFigures(char sign) {
    return sign == ':' || sign == '.' || sign == ',' || sign == '/' || sign == '-';
  }

  /** Whether a number that follows this character may start with a minus or a point. */
  static boolean opensNumber(char before) {
    return Character.isWhitespace(before)
        || Character.isSpaceChar(before)
        || Character.getType(before) == Character.FORMAT
        || before == '('
        || isCurrency(before)
        || Scripts.isUnspaced(before);
  }

  /**
   * Whether a hyphen may stand between the two ends of a range, as in 7-9pm and 9:30-11:00. One in
   * a date, a code or a telephone number does not: 07-08, 3-3-2015, B12-3, 555-1234.
   */
  static boolean partsRange(char[] text, int at, int from) {
    int start = at;
    while (start > from && isInNumber(text[start - 1])) {
      start--;
    }
    int end = at + 1;
    while (isInNumber(text[end])) {
      end++;
    }
    return start < at
        && Character.isDigit(text[at - 1])
        && (start == from || opensNumber(text[start - 1]))
        && plain(text[end]) != '-'
        && text[end] != '/'
        && startsAmountOrTime(text, start)
        && startsAmountOrTime(text, at + 1)
        && !(at - start == 3 && end - at > 4);
  }

  private static boolean isInNumber(char c) {
    return Character.isDigit(c) || c == ':' || c == '.' || c == ',';
  }

  private static boolean startsAmountOrTime(char[] text, int at) {
    return Character.isDigit(text[at])
        && (text[at] != '0' || !Character.isDigit(text[at + 1]) || text[at + 2] == ':');
  }

  static boolean isCurrency(char c) {
    return Character.getType(c) == Character.CURRENCY_SYMBOL;
  }

  /** The first character from a place on that is not a mark of direction. */
  static char visible(char[] text, int from) {
    int at = from;
    while (Character.getType(text[at]) == Character.FORMAT && at < from + 2) {
      at++;
    }
    return text[at];
  }

  /** Whether this is one character for a whole fraction, such as ½. */
  static boolean isFraction(char c) {
    return (c >= '¼' && c <= '¾') || (c >= '⅐' && c <= '⅞');
  }

  /** Whether a sign is said as a word of an e-mail address. */
  static boolean isInAddress(char[] text, int at, int from) {
    char c = text[at];
    if ((c != '.' && c != '_' && c != '-' && c != '+')
        || !Character.isLetterOrDigit(text[at + 1])) {
      return false;
    }
    for (int i = at; i < at + LONGEST_ADDRESS && isAddressPart(text[i]); i++) {
      if (text[i] == '@') {
        return true;
      }
    }
    for (int i = at; i >= Math.max(from, at - LONGEST_ADDRESS) && isAddressPart(text[i]); i--) {
      if (text[i] == '@') {
        return true;
      }
    }
    return false;
  }

  private static boolean isAddressPart(char c) {
    return c > ' ' && !Character.isSpaceChar(c) && !Scripts.isUnspaced(c);
  }
}
