package dev.rehear.features.text;

/** What each character of a text does to its {@link Words} under {@link Tokenizer#SPACES}. */
final class SpaceRules {
  private static final int ZERO_WIDTH_SPACE = 0x200B;

  private SpaceRules() {}

  /**
   * Gives the words one character of any kind, or passes over a filler.
   *
   * @param text ends in a space, just before {@code to}
   * @return where the next character starts
   */
  static int read(char[] text, int at, int from, int to, Words words) {
    char c = text[at];
    if (c == ' ') {
      words.endWord();
    } else if (c < 0x80 && Character.isLetterOrDigit(c)) {
      words.append(Character.toLowerCase(c));
    } else if (Punctuation.isInNumber(c, at > from ? text[at - 1] : ' ', text[at + 1])) {
      words.append(c);
    } else if (!Punctuation.isInnerApostrophe(text, at, to)) {
      int pastFiller = Punctuation.skipFiller(text, at, to, words.isInWord());
      if (pastFiller == at) {
        return at + fold(Character.codePointAt(text, at, to), words);
      }
      words.endWord();
      return pastFiller;
    }
    return at + 1;
  }

  /** Gives the words a character's plainest form, and returns how many chars the original has. */
  private static int fold(int codePoint, Words words) {
    String folded = Folding.fold(codePoint);
    words.reserve(folded.length());
    for (int i = 0; i < folded.length(); i += Character.charCount(folded.codePointAt(i))) {
      take(folded.codePointAt(i), words);
    }
    return Character.charCount(codePoint);
  }

  private static void take(int codePoint, Words words) {
    int type = Character.getType(codePoint);
    if (Folding.isAccent(codePoint)) {
      words.addAccent(codePoint);
    } else if (type == Character.DECIMAL_DIGIT_NUMBER) {
      words.append('0' + Character.digit(codePoint, 10));
    } else if (Character.isLetter(codePoint)
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK) {
      words.append(codePoint);
    } else if (Punctuation.isWord(codePoint)) {
      words.endWord();
      words.append(codePoint);
      words.endWord();
    } else if (type != Character.FORMAT || codePoint == ZERO_WIDTH_SPACE) {
      words.endWord();
    }
  }
}
