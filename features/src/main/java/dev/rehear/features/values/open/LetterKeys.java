package dev.rehear.features.values.open;

import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Words;
import dev.rehear.features.vectors.WordClasses;
import org.jspecify.annotations.Nullable;

/** The keys that follow from a word's letters alone: its shape, affixes and classes. */
public final class LetterKeys {
  /** The shape of a word that is all letters. */
  static final long LETTERS = 'a';

  /** Words of up to this many letters are told apart by their length, and have no affixes. */
  private static final int SHORT = 3;

  private static final int PREFIX = 4;

  private LetterKeys() {}

  /** Writes them after so many other keys, and returns the new count. */
  public static int add(
      Words words, int word, @Nullable WordClasses classes, long[] keys, int count) {
    if (words.isUnspaced(word)) {
      return count;
    }
    long shape = shape(words, word);
    keys[count] =
        shape == LETTERS
            ? Keys.of(Keys.LETTERS, Math.min(words.length(word), SHORT + 1))
            : Keys.of(Keys.SHAPE, shape);
    int written = addAffixes(words, word, keys, count + 1);
    return classes == null ? written : addClasses(classes.of(words, word), keys, written);
  }

  /** The word with each figure as 9 and each run of letters as one a: "10:30pm" is 99:99a. */
  static long shape(Words words, int word) {
    if (words.isPlain(word)) {
      return LETTERS;
    }
    char[] chars = words.chars(word);
    long shape = 0;
    long last = 0;
    for (int i = words.start(word); i < words.end(word); i++) {
      char c = chars[i];
      long symbol = Character.isDigit(c) ? '9' : c < 0x80 && !Character.isLetter(c) ? c : LETTERS;
      if (symbol != LETTERS || last != LETTERS) {
        shape = last == 0 ? symbol : Hashes.pair(shape, symbol);
      }
      last = symbol;
    }
    return shape;
  }

  private static int addAffixes(Words words, int word, long[] keys, int count) {
    int length = words.length(word);
    if (length <= SHORT) {
      return count;
    }
    char[] chars = words.chars(word);
    int start = words.start(word);
    int end = words.end(word);
    long prefix = pack(chars, start, start + PREFIX) >>> (length > PREFIX ? 0 : Character.SIZE);
    long suffix = pack(chars, end - SHORT, end);
    keys[count] = Keys.telling(Keys.PREFIX, prefix);
    keys[count + 1] = Keys.telling(Keys.SUFFIX, suffix & 0xFFFF_FFFFL); // two letters
    keys[count + 2] = Keys.telling(Keys.SUFFIX, suffix);
    return count + 3;
  }

  /** The word's clusters, which tell a surname from a month though training met neither. */
  private static int addClasses(int packed, long[] keys, int count) {
    for (int level = 0; level < WordClasses.LEVELS; level++) {
      long cluster = WordClasses.cluster(packed, level);
      keys[count + level] = Keys.of(Keys.CLUSTER, cluster * WordClasses.LEVELS + level);
    }
    keys[count + WordClasses.LEVELS] = Keys.of(Keys.RARITY, WordClasses.rarity(packed));
    return count + WordClasses.LEVELS + 1;
  }

  private static long pack(char[] chars, int from, int to) {
    long packed = 0;
    for (int i = from; i < to; i++) {
      packed = packed << Character.SIZE | chars[i];
    }
    return packed;
  }
}
