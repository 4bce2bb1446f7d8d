package dev.rehear.features.text;

/** What the scripts differ in. The ranges are fixed here, so that every JDK cuts text alike. */
public final class Scripts {
  private Scripts() {}

  /**
   * Whether a character is of a script whose spaces do not mark its words: Thai, Lao, Burmese,
   * Khmer, Chinese, Japanese, and Korean, which joins a word to its particles.
   */
  public static boolean isUnspaced(int c) {
    if (c < 0x3000) {
      return within(c, 0x0E00, 0x0EFF)
          || within(c, 0x1000, 0x109F)
          || within(c, 0x1100, 0x11FF)
          || within(c, 0x1780, 0x17FF);
    }
    return within(c, 0x3005, 0x3007)
        || within(c, 0x3040, 0x31FF)
        || within(c, 0x3400, 0x9FFF)
        || within(c, 0xAC00, 0xD7A3)
        || within(c, 0xF900, 0xFAFF)
        || within(c, 0xFF66, 0xFF9F)
        || within(c, 0x20000, 0x3FFFF);
  }

  /**
   * Whether this is a Thai letter or a common ideograph: a word by itself that needs no folding.
   */
  static boolean isPlainUnspaced(char c) {
    return within(c, 0x0E01, 0x0E30)
        || c == 0x0E32
        || within(c, 0x0E40, 0x0E46)
        || within(c, 0x4E00, 0x9FFF);
  }

  /** Whether this is a Thai vowel or tone above or below its letter. */
  static boolean isThaiMark(char c) {
    return c == 0x0E31 || within(c, 0x0E34, 0x0E3A) || within(c, 0x0E47, 0x0E4E);
  }

  /** Whether this is the vowel or the last consonant of a Korean syllable. */
  static boolean continuesSyllable(int c) {
    return within(c, 0x1160, 0x11FF);
  }

  /**
   * Whether this is a mark that people leave off: an accent, or a vowel point of Hebrew or Arabic.
   */
  static boolean isOptionalMark(int c) {
    return Folding.isAccent(c)
        || within(c, 0x0591, 0x05C7)
        || within(c, 0x064B, 0x065F)
        || c == 0x0670;
  }

  /**
   * Whether this only changes how text looks: a variation selector, or Arabic's stretching line.
   */
  static boolean isOrnament(int c) {
    return within(c, 0xFE00, 0xFE0F) || within(c, 0xE0100, 0xE01EF) || c == 0x0640;
  }

  /** The letter under a stroke, which Unicode does not take for an accent; else the same. */
  static int withoutStroke(int c) {
    return switch (c) {
      case 'ł' -> 'l';
      case 'ø' -> 'o';
      case 'đ' -> 'd';
      default -> c;
    };
  }

  private static boolean within(int c, int first, int last) {
    return c >= first && c <= last;
  }
}
