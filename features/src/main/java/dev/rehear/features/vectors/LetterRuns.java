package dev.rehear.features.vectors;

import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Words;

/**
 * The keys of what is smaller or larger than a token: runs of letters within a word, its accents,
 * and three characters of a script without spaces. Nothing here allocates.
 */
public final class LetterRuns {
  /** The key of nothing. */
  public static final long NONE = 0;

  /** The letters of a word that count. More would only be reached by words run together. */
  private static final int LONGEST_WORD = 32;

  /** The most runs that a word can have. */
  public static final int MOST = 3 * LONGEST_WORD;

  private static final long TWO_LETTERS = (1L << (2 * Character.SIZE)) - 1;
  private static final long THREE_LETTERS = (1L << (3 * Character.SIZE)) - 1;

  private LetterRuns() {}

  /**
   * Puts the keys of a word's runs of two to four letters into an array, and returns their number.
   * The word's two edges count as letters.
   */
  public static int within(Words words, int word, long[] keys) {
    char[] chars = words.chars(word);
    int start = words.start(word);
    int length = Math.min(words.length(word), LONGEST_WORD);
    int count = 0;
    long run = ' ';
    for (int i = 0; i <= length; i++) {
      run = run << Character.SIZE | (i < length ? chars[start + i] : ' ');
      keys[count++] = Hashes.mix(run & TWO_LETTERS);
      if (i >= 1) {
        keys[count++] = Hashes.mix(run & THREE_LETTERS);
      }
      if (i >= 2) {
        keys[count++] = Hashes.mix(run);
      }
    }
    return count;
  }

  /** The key of the word with the accents that its token lacks, as in bán and bàn; or none. */
  public static long accented(Words words, int word) {
    return words.accents(word) == 0 ? NONE : Hashes.pair(words.hash(word), words.accents(word));
  }

  /** The key of the three characters from here, in a script without spaces; or none. */
  public static long across(Words words, int word) {
    if (!words.isUnspaced(word) || word + 2 >= words.limit(words.hypothesis(word))) {
      return NONE;
    }
    return Hashes.pair(Hashes.pair(words.hash(word), words.hash(word + 1)), words.hash(word + 2));
  }
}
