package dev.rehear.features.text;

/** The hash of a word, which takes eight characters at a step. Model files depend on it. */
public final class WordHash {
  private WordHash() {}

  /** The hash of any word's characters. */
  public static long of(char[] chars, int from, int to) {
    long hash = 0;
    long eight = 0;
    for (int i = 0; i < to - from; i++) {
      char c = chars[from + i];
      eight ^= Long.rotateLeft(spread(c), Byte.SIZE * i);
      if (i % Long.BYTES == Long.BYTES - 1) {
        hash = step(hash, eight);
        eight = 0;
      }
    }
    return step(hash, eight);
  }

  /** The same for a word of one character. */
  static long of(char c) {
    return step(0, spread(c));
  }

  private static long spread(char c) {
    return c < 0x80 ? c : Hashes.mix(c);
  }

  /**
   * Takes eight more ASCII characters, the first in the lowest byte. A hash starts at 0, and its
   * last step takes fewer than eight, or none.
   */
  static long step(long hash, long eight) {
    long product = (hash + eight) * 0x9E3779B97F4A7C15L;
    return product ^ (product >>> Integer.SIZE);
  }
}
