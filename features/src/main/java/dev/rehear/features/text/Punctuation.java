package dev.rehear.features.text;

/** What the characters between letters mean, judged from their neighbours. */
final class Punctuation {
  private Punctuation() {}

  /**
   * Where a filler that starts here ends, or {@code at} if none does: {@code <sil>}, {@code
   * [noise]}, {@code ++UH++}, {@code !NULL} and {@code %HESITATION} at the start of a word, and the
   * pronunciation number of {@code word(2)} at its end.
   */
  static int skipFiller(char[] text, int at, int to, boolean inWord) {
    char c = text[at];
    if (c == '<' || c == '[') {
      return skipBrackets(text, at, to, c == '<' ? '>' : ']');
    }
    if (c == '(' && inWord) {
      int end = at + 1;
      while (end < to && Character.isDigit(text[end])) {
        end++;
      }
      return end > at + 1 && end < to && text[end] == ')' ? end + 1 : at;
    }
    boolean marked = c == '+' ? text[at + 1] == '+' : isMarker(c, text[at + 1]);
    int end = at;
    while (marked && !inWord && !Character.isWhitespace(text[end])) {
      end++;
    }
    return end;
  }

  /** Whether a sign belongs to the number after it, as in 7:30, 1,000.5, 07-08 or -3. */
  static boolean isInNumber(char c, char before, char after) {
    boolean joins = c == ':' || c == '.' || c == ',' || c == '/' || c == '-';
    return Character.isDigit(after)
        && (Character.isDigit(before) ? joins : c == '-' && before == ' ');
  }

  /**
   * Whether an apostrophe here is dropped inside one word ("don't", "king's"). Before three letters
   * or more it parts two ("l'hôtel", "o'clock").
   */
  static boolean isInnerApostrophe(char[] text, int at, int to) {
    char c = text[at];
    if (c != '\'' && c != '’' && c != 'ʼ') {
      return false;
    }
    int letters = 0;
    for (int i = at + 1; i < to && letters < 3; i++) {
      if (Character.isLowerCase(text[i]) || Character.isUpperCase(text[i])) {
        letters++;
      } else if (!Folding.isAccent(text[i])) {
        break;
      }
    }
    return letters < 3;
  }

  /** Whether a symbol is spoken, and so is a word by itself. */
  static boolean isWord(int codePoint) {
    return codePoint == '%'
        || codePoint == '&'
        || Character.getType(codePoint) == Character.CURRENCY_SYMBOL;
  }

  /** Whether a filler is what a recognizer writes for a word that it does not know. */
  static boolean isUnknownWord(char[] text, int from, int to) {
    return to - from == "<unk>".length()
        && Character.toLowerCase(text[from + 1]) == 'u'
        && Character.toLowerCase(text[from + 2]) == 'n'
        && Character.toLowerCase(text[from + 3]) == 'k';
  }

  /** Whether there is a comma or the end of a sentence among some characters. */
  static boolean hasPause(char[] text, int from, int to) {
    for (int at = from; at < to; at++) {
      if (",;?!，、。；？！،".indexOf(text[at]) >= 0 || (text[at] == '.' && text[at + 1] == ' ')) {
        return true;
      }
    }
    return false;
  }

  static boolean hasSpace(char[] text, int from, int to) {
    for (int at = from; at < to; at++) {
      if (Character.isWhitespace(text[at]) || Character.isSpaceChar(text[at])) {
        return true;
      }
    }
    return false;
  }

  private static boolean isMarker(char c, char next) {
    return (c == '!' || c == '%') && Character.isLetter(next);
  }

  private static int skipBrackets(char[] text, int at, int to, char closing) {
    int longestFiller = 40;
    for (int i = at + 1; i < Math.min(to, at + longestFiller); i++) {
      if (text[i] == closing) {
        return i + 1;
      }
    }
    return at;
  }
}
