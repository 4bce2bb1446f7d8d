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
