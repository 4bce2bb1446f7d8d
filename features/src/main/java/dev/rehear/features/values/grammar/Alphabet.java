package dev.rehear.features.values.grammar;

import static dev.rehear.features.store.ModelInput.check;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.WordHash;
import dev.rehear.features.text.Words;
import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The symbols that a grammar reads. A word is one symbol, unless it starts or ends with a figure:
 * then each figure, each sign and each run of letters is one, so that "23rd" is 2, a joined 3 and
 * "rd". An alias is a word that stands for any number of symbols: "twentyone" for two, and "um" for
 * none. Immutable.
 */
public final class Alphabet {
  /** Stands for a word that the grammar does not have. */
  public static final int UNKNOWN = -1;

  /** Among a grammar's words, this one matches any word that is none of the others. */
  public static final String OTHER_WORD = "<OTHER>";

  private static final int LONGEST_MEANING = 8;

  /** Added to a figure that follows another with no space between. */
  static final int JOINED = 10;

  private static final String SIGNS = ":.,/-";
  private static final int FIRST_SIGN = 2 * JOINED;

  /** The symbol of the first word; figures and signs come before. */
  public static final int FIRST_WORD = FIRST_SIGN + SIGNS.length();

  /** Two for each word and then each alias: its hash as a word, and as letters cut from one. */
  private final long[] keys;

  /** For each alias, the symbols that it stands for. */
  private final char[][] meanings;

  private final Compounds compounds;

  /** The letters that are words of the grammar, and may be written together beside figures. */
  private final String letters;

  private final int other;
  private final int size;
  private final Long2IntOpenHashMap symbols;

  private Alphabet(
      long[] keys, List<char[]> meanings, Compounds compounds, String letters, int other) {
    this.letters = letters;
    this.compounds = compounds;
    this.keys = keys;
    this.meanings = meanings.toArray(char[][]::new);
    this.other = other;
    size = FIRST_WORD + keys.length / 2 - meanings.size();
    symbols = new Long2IntOpenHashMap(keys.length, Hash.VERY_FAST_LOAD_FACTOR);
    symbols.defaultReturnValue(other);
    for (int i = 0; i < keys.length; i++) {
      symbols.put(keys[i], FIRST_WORD + i / 2);
    }
  }

  /**
   * Numbers the words from {@link #FIRST_WORD}.
   *
   * @param words each as {@link Words} writes it, or {@link #OTHER_WORD}
   * @param aliases further words, each with the symbols that it stands for
   */
  public static Alphabet of(
      List<String> words, SortedMap<String, char[]> aliases, Compounds compounds, String letters) {
    long[] keys =
        Stream.concat(words.stream(), aliases.keySet().stream())
            .flatMapToLong(
                word ->
                    LongStream.of(
                        WordHash.of(word.toCharArray(), 0, word.length()), Hashes.of(word)))
            .toArray();
    int other = words.indexOf(OTHER_WORD);
    return new Alphabet(
        keys,
        List.copyOf(aliases.values()),
        compounds,
        letters,
        other < 0 ? UNKNOWN : FIRST_WORD + other);
  }

  static Alphabet read(ModelInput in) {
    long[] keys = in.readLongs();
    check(keys.length % 2 == 0, "a grammar's word lacks a key");
    check(keys.length <= 2 * Grammar.MAX_ITEMS, "a grammar has too many words");
    if (in.format() == 1) {
      return new Alphabet(keys, List.of(), Compounds.NONE, "", UNKNOWN);
    }
    List<char[]> meanings = in.readList(ModelInput::readChars);
    int size = FIRST_WORD + keys.length / 2 - meanings.size();
    check(size >= FIRST_WORD, "a grammar's alias lacks a key");
    for (char[] meaning : meanings) {
      check(meaning.length <= LONGEST_MEANING, "a grammar's alias stands for too much");
      for (char symbol : meaning) {
        check(symbol < size, "a grammar's alias stands for an unknown word");
      }
    }
    return new Alphabet(
        keys, meanings, Compounds.read(in, size), in.readString(), in.readInt(UNKNOWN, size - 1));
  }

  void write(ModelOutput out) {
    out.writeLongs(keys);
    out.writeList(List.of(meanings), (meaning, to) -> to.writeChars(meaning));
    compounds.write(out);
    out.writeString(letters);
    out.writeInt(other);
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

  /** The number of symbols that arcs read. Aliases are numbered from here on. */
  int size() {
    return size;
  }

  int sizeWithAliases() {
    return size + meanings.length;
  }

  /** The symbols that an alias stands for; none, if it is a hesitation. */
  char[] meaning(int alias) {
    return meanings[alias - size];
  }

  boolean hasLetter(char letter) {
    return letters.indexOf(letter) >= 0;
  }

  /** Whether a word may be spelled letters, as the "KT" of "KT 5590" is. */
  boolean mayBeLetters(Words words, int word) {
    return !letters.isEmpty()
        && words.isInCapitals(word)
        && ((word > 0 && isInPieces(words, word - 1))
            || (word + 1 < words.size() && isInPieces(words, word + 1)));
  }

  Compounds compounds() {
    return compounds;
  }

  /** The symbol of all the words that the grammar lacks, or {@link #UNKNOWN} if it reads none. */
  int other() {
    return other;
  }

  /** The hash that {@link Words} gives a symbol's word. */
  long hash(int symbol) {
    return keys[2 * (symbol - FIRST_WORD)];
  }

  int ofWord(Words words, int word) {
    return symbols.get(words.hash(word));
  }

  int ofLetters(CharSequence run) {
    return symbols.get(Hashes.of(run));
  }

  private static boolean isFigure(char c) {
    return (char) (c - '0') < 10;
  }
}
