package dev.rehear.features.values.grammar;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Words;
import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;

/**
 * The symbols that a grammar reads. A word is one symbol, unless it starts or ends with a figure:
 * then each figure, each sign and each run of letters is one, so that "23rd" is 2, a joined 3 and
 * "rd". Immutable.
 */
public final class Alphabet {
  /** Stands for a word that the grammar does not have. */
  public static final int UNKNOWN = -1;

  /** Added to a figure that follows another with no space between. */
  static final int JOINED = 10;

  private static final String SIGNS = ":.,/-";
  private static final int FIRST_SIGN = 2 * JOINED;

  /** The symbol of the first word; figures and signs come before. */
  public static final int FIRST_WORD = FIRST_SIGN + SIGNS.length();

  /** Two for each word: its hash as a whole word, and as letters cut from a longer one. */
  private final long[] keys;

  private final Long2IntOpenHashMap symbols;

  private Alphabet(long[] keys) {
    this.keys = keys;
    symbols = new Long2IntOpenHashMap(keys.length, Hash.VERY_FAST_LOAD_FACTOR);
    symbols.defaultReturnValue(UNKNOWN);
    for (int i = 0; i < keys.length; i++) {
      symbols.put(keys[i], FIRST_WORD + i / 2);
    }
  }

  /** Numbers the words, each as {@link Words} writes it, from {@link #FIRST_WORD}. */
  public static Alphabet of(List<String> words) {
    long[] keys = new long[2 * words.size()];
    for (int i = 0; i < words.size(); i++) {
      keys[2 * i] = Words.of(words.get(i)).hash(0);
      keys[2 * i + 1] = Hashes.of(words.get(i));
    }
    return new Alphabet(keys);
  }

  static Alphabet read(ModelInput in) {
    long[] keys = in.readLongs();
    ModelInput.check(keys.length % 2 == 0, "a grammar's word lacks a key");
    ModelInput.check(keys.length <= 2 * Grammar.MAX_ITEMS, "a grammar has too many words");
    return new Alphabet(keys);
  }

  void write(ModelOutput out) {
    out.writeLongs(keys);
  }

  /** Whether a word is read in pieces. */
  public static boolean isInPieces(Words words, int word) {
    if (words.isPlain(word)) {
      return false;
    }
    char[] chars = words.chars(word);
    char first = chars[words.start(word)];
    return isFigure(first) || first == '-' || isFigure(chars[words.end(word) - 1]);
  }

  /** The symbol of a figure or sign, or {@link #UNKNOWN} for any other character. */
  public static int ofCharacter(char c, char before) {
    if (isFigure(c)) {
      return c - '0' + (isFigure(before) ? JOINED : 0);
    }
    int sign = SIGNS.indexOf(c);
    return sign < 0 ? UNKNOWN : FIRST_SIGN + sign;
  }

  /** Where the run of letters that starts here ends. */
  public static int endOfLetters(char[] chars, int from, int to) {
    int at = from;
    while (at < to && ofCharacter(chars[at], ' ') == UNKNOWN) {
      at++;
    }
    return at;
  }

  int size() {
    return FIRST_WORD + keys.length / 2;
  }

  /** The hash that {@link Words} gives a symbol's word. */
  long hash(int symbol) {
    return keys[2 * (symbol - FIRST_WORD)];
  }

  int ofWord(Words words, int word) {
    return symbols.get(words.hash(word));
  }

  int ofLetters(CharSequence letters) {
    return symbols.get(Hashes.of(letters));
  }

  private static boolean isFigure(char c) {
    return (char) (c - '0') < 10;
  }
}
