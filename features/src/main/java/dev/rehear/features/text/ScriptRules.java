package dev.rehear.features.text;

/** What each character of a text does to its {@link Words} under {@link Tokenizer#SCRIPTS}. */
final class ScriptRules {
  private static final int ZERO_WIDTH_SPACE = 0x200B;
  private static final int STROKE = 0x335;

  private static final int THAI = 0x0E00;
  private static final int LAO = 0x0E80;
  private static final int SCRIPT_SIZE = 0x80;

  // Places within those two scripts.
  private static final int AA = 0x32;
  private static final int AM = 0x33;
  private static final int FIRST_TONE = 0x48;
  private static final int RING = 0x4D;

  private ScriptRules() {}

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
    } else if (c >= 0x80 && readAm(text, at, from, words)) {
      return at + 1;
    } else if (Scripts.isPlainUnspaced(c)) {
      words.appendUnspaced(c);
    } else if (Scripts.isThaiMark(c)) {
      words.addMark(c);
    } else if (!readSign(text, at, from, to, words)) {
      return readOther(text, at, to, words);
    }
    return at + 1;
  }

  /**
   * The vowel "am" of Thai and Lao is written as one character, or as a ring and an "aa" that a
   * tone may part. Either way it is one mark. Returns false for any other character.
   */
  private static boolean readAm(char[] text, int at, int from, Words words) {
    char c = text[at];
    if (c < THAI || c >= LAO + SCRIPT_SIZE) {
      return false;
    }
    // The two scripts are laid out alike.
    int script = c < LAO ? THAI : LAO;
    if (c == script + RING) {
      return text[at + (isTone(text[at + 1], script) ? 2 : 1)] == script + AA;
    }
    int ring = at - (at > from && isTone(text[at - 1], script) ? 2 : 1);
    boolean isAm =
        c == script + AM || (c == script + AA && ring >= from && text[ring] == script + RING);
    if (isAm) {
      words.addMark((char) (script + AM));
    }
    return isAm;
  }

  private static boolean isTone(char c, int script) {
    return c >= script + FIRST_TONE && c < script + FIRST_TONE + 4;
  }

  /** Returns false if the character is no sign that counts where it stands. */
  private static boolean readSign(char[] text, int at, int from, int to, Words words) {
    char sign = Signs.plain(text[at]);
    if (sign == '\'') {
      if (!Punctuation.isInnerApostrophe(text, at, to)) {
        words.endWord();
      }
    } else if (sign == '@' || Signs.isInAddress(text, at, from)) {
      words.appendWord(sign);
    } else if (sign == '+' || sign == '#') {
      return readSuffix(sign, text[at + 1], words);
    } else {
      return Signs.joinsFigures(sign) && readInNumber(sign, text, at, from, words);
    }
    return true;
  }

  /** Keeps C, C++ and C# apart. */
  private static boolean readSuffix(char sign, char after, Words words) {
    char last = words.lastOfWord();
    boolean kept = last == '+' || (Character.isLetter(last) && !Character.isLetterOrDigit(after));
    if (kept) {
      words.append(sign);
    }
    return kept;
  }

  private static boolean readInNumber(char sign, char[] text, int at, int from, Words words) {
    char after = Signs.visible(text, at + 1);
    char last = words.lastOfWord();
    boolean opens = last == ' ' && (at == from || Signs.opensNumber(text[at - 1]));
    if (sign == '-' && opens && Signs.isCurrency(after)) {
      words.appendWord(sign);
    } else if (sign == '-' && opens) {
      if (Character.isDigit(after) || (text[at + 1] == '.' && Character.isDigit(text[at + 2]))) {
        words.append(sign);
      }
    } else if (sign == '-' && Signs.partsRange(text, at, from)) {
      words.appendWord(sign);
    } else if (Character.isDigit(after) && Character.isDigit(last)) {
      words.append(sign);
    } else if (Character.isDigit(after)
        && sign == '.'
        && (last == '-' || opensFraction(text, at, from))) {
      words.append('0');
      words.append(sign);
    } else {
      return false;
    }
    return true;
  }

  /** The point of ".5", but not that of an abbreviation, as in "Mar.15" and "พ.ศ.2527". */
  private static boolean opensFraction(char[] text, int at, int from) {
    int before = at - 1;
    while (before >= from && text[before] == ' ') {
      before--;
    }
    return before < from || (Signs.opensNumber(text[at - 1]) && !Scripts.isUnspaced(text[before]));
  }

  private static int readOther(char[] text, int at, int to, Words words) {
    char c = text[at];
    boolean inWord = c == '(' ? Character.isLetter(words.lastOfWord()) : words.isInWord();
    // Lattices number the pronunciations of words in any script.
    inWord |= c == '(' && at > 0 && Scripts.isUnspaced(text[at - 1]);
    int pastFiller = Punctuation.skipFiller(text, at, to, inWord);
    if (pastFiller > at) {
      words.endWord();
      words.noteFiller(text, at, pastFiller);
      return pastFiller;
    }
    int codePoint = Character.codePointAt(text, at, to);
    if (Signs.isFraction(c)) {
      words.endWord();
      fold(codePoint, words);
      words.endWord();
    } else {
      fold(codePoint, words);
    }
    return at + Character.charCount(codePoint);
  }

  private static void fold(int codePoint, Words words) {
    String folded = Folding.fold(codePoint);
    words.reserve(folded.length());
    for (int i = 0; i < folded.length(); i += Character.charCount(folded.codePointAt(i))) {
      int part = folded.codePointAt(i);
      if (part == '⁄' && i > 0) {
        words.append('/');
      } else if (!Scripts.isOrnament(part)) {
        take(part, words);
      }
    }
  }

  private static void take(int c, Words words) {
    int type = Character.getType(c);
    boolean mark = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    if (type == Character.DECIMAL_DIGIT_NUMBER) {
      words.append('0' + Character.digit(c, 10));
    } else if (mark && Scripts.isOptionalMark(c)) {
      words.flagAccent(c);
    } else if (Scripts.isUnspaced(c) && (mark || Scripts.continuesSyllable(c))) {
      words.addMark((char) c);
    } else if (Punctuation.isWord(c) || (Scripts.isUnspaced(c) && Character.isAlphabetic(c))) {
      words.appendWord(c);
    } else if (mark || Character.isLetter(c)) {
      words.append(Scripts.withoutStroke(c));
      if (Scripts.withoutStroke(c) != c) {
        words.flagAccent(STROKE);
      }
    } else if (type != Character.FORMAT || c == ZERO_WIDTH_SPACE) {
      words.endWord();
    }
  }
}
