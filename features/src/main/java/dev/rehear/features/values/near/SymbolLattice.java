package dev.rehear.features.values.near;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.near.SpellingWord.Role;
import org.jspecify.annotations.Nullable;

/**
 * The ways to read a run of words as symbols. Each reading leads from one gap between words to a
 * later one: "double you" may be those nine letters, "uu" or "w". Gaps count from 0, and readings
 * are in the order of their first gap. Reusable, not thread-safe, and allocates only to grow.
 */
public final class SymbolLattice {
  /** The most words that are read of one hypothesis. */
  public static final int MOST_WORDS = 1000;

  /** The most symbols in a word or a phrase that is matched. */
  public static final int LONGEST = 128;

  /** Where a reading comes from. */
  public enum Kind {
    /** A word's own characters. */
    LITERAL,
    /** A word with some letters replaced by others of the same sound. */
    RESPELLED,
    /** The first letter of a word from the caller's own spelling alphabet. */
    INITIAL,
    /** A word that is no part of the spelling. */
    SKIPPED,
    /** A {@link SpellingWord}, with the words that it governs. */
    KNOWN
  }

  private static final int INITIAL_COST = EditCosts.UNIT * 35 / 100;
  private static final int SKIP_COST = EditCosts.UNIT * 70 / 100;
  private static final int LOOSE_LINK_COST = EditCosts.UNIT * 20 / 100;
  private static final int SHORTEST_EXAMPLE = 3;
  private static final int MOST_RESPELLINGS = 2;

  private Kind[] kinds = new Kind[0];
  private int[] froms = new int[0];
  private int[] tos = new int[0];
  private int[] costs = new int[0];
  private int[] starts = new int[1];
  private char[] symbols = new char[0];
  private int size;
  private int length;
  private int first;
  private int limit;
  private boolean spelled;
  private long key;
  private @Nullable LetterConfusions lastConfusions;

  /**
   * Replaces the content with the readings of the words {@code from} (included) to {@code to}.
   *
   * @param spelledOut whether to read them as a spelling, or else as words
   */
  public SymbolLattice read(
      Words words, int from, int to, LetterConfusions confusions, boolean spelledOut) {
    first = from;
    limit = Math.min(to, from + MOST_WORDS);
    // The same words are often read for one list after another.
    long newKey = Hashes.pair(spelledOut ? 1 : 2, limit - first);
    for (int word = first; word < limit; word++) {
      newKey = Hashes.pair(newKey, words.hash(word));
    }
    if (newKey == key && confusions == lastConfusions) {
      return this;
    }
    key = newKey;
    lastConfusions = confusions;
    size = 0;
    length = 0;
    spelled = spelledOut;
    for (int word = first; word < limit; word++) {
      addLiteral(words, word);
      if (spelled) {
        addSpellings(words, word, confusions);
      } else {
        addRespellings(words, word, confusions);
      }
    }
    return this;
  }

  /** Whether the words were read as a spelling. */
  public boolean spelled() {
    return spelled;
  }

  /** The first word that was read. */
  int first() {
    return first;
  }

  /** The number of words read, which is also the last gap. */
  public int words() {
    return limit - first;
  }

  public int size() {
    return size;
  }

  public Kind kind(int reading) {
    return kinds[reading];
  }

  public int from(int reading) {
    return froms[reading];
  }

  public int to(int reading) {
    return tos[reading];
  }

  public int cost(int reading) {
    return costs[reading];
  }

  /** Where a reading's symbols start. They end where the next one's start. */
  public int start(int reading) {
    return starts[reading];
  }

  public char symbol(int at) {
    return symbols[at];
  }

  /** The class of the symbol heard before one of a reading's, as the context of an insertion. */
  public int classBefore(int reading, int at) {
    return at > starts[reading] ? Symbols.classOf(symbols[at - 1]) : Symbols.EDGE;
  }

  private void addLiteral(Words words, int word) {
    if (words.length(word) <= LONGEST) {
      char[] chars = words.chars(word);
      for (int at = words.start(word); at < words.end(word); at++) {
        if (!spelled || Symbols.isSpelled(chars[at])) {
          append(chars[at]);
        }
      }
      close(Kind.LITERAL, word, word + 1, 0);
    }
  }

  private void addRespellings(Words words, int word, LetterConfusions confusions) {
    char[] chars = words.chars(word);
    int start = words.start(word);
    int end = words.length(word) <= LONGEST ? words.end(word) : start;
    int full = size + MOST_RESPELLINGS;
    for (int at = start; at + 1 < end; at++) {
      for (Respelling rule : confusions.respellings(chars[at], chars[at + 1])) {
        if (size < full && rule.appliesAt(chars, at, end)) {
          append(chars, start, at);
          append(rule.meant());
          append(chars, at + rule.heard().length(), end);
          close(Kind.RESPELLED, word, word + 1, rule.cost());
        }
      }
    }
  }

  private void addSpellings(Words words, int word, LetterConfusions confusions) {
    for (int next = word + 1; next <= Math.min(word + confusions.longestPhrase(), limit); next++) {
      for (SpellingWord meaning : confusions.meanings(words, word, next - word)) {
        addMeaning(words, word, next, meaning, confusions);
      }
    }
    if (isExample(words, word)) {
      append(initial(words, word));
      close(Kind.INITIAL, word, word + 1, INITIAL_COST);
      close(Kind.SKIPPED, word, word + 1, SKIP_COST);
    }
    for (int example = word + 2; example < Math.min(word + 4, limit); example++) {
      if (isExample(words, example)
          && isLink(confusions.meanings(words, word + 1, example - word - 1))
          && firstSymbol(words, word, confusions) == initial(words, example)) {
        append(initial(words, example));
        close(Kind.KNOWN, word, example + 1, 0);
      }
    }
  }

  private void addMeaning(
      Words words, int word, int next, SpellingWord meaning, LetterConfusions confusions) {
    String meant = meaning.symbols();
    if (meaning.role() == Role.SYMBOLS) {
      append(meant);
      close(Kind.KNOWN, word, next, meaning.cost());
    } else if (meaning.role() == Role.REPEAT && next < limit) {
      // The next word is still read by itself, and gives the last of the repeated symbols.
      for (int i = 1; i < meant.length(); i++) {
        append(firstSymbol(words, next, confusions));
      }
      close(Kind.KNOWN, word, next, meaning.cost());
    } else if (meaning.role() == Role.LINK && next < limit && isExample(words, next)) {
      append(initial(words, next));
      close(Kind.KNOWN, word, next + 1, meaning.cost() + LOOSE_LINK_COST);
    }
  }

  private void append(char[] chars, int from, int to) {
    for (int at = from; at < to; at++) {
      append(chars[at]);
    }
  }

  private void append(String text) {
    for (int at = 0; at < text.length(); at++) {
      append(text.charAt(at));
    }
  }

  private void append(char symbol) {
    symbols = Capacity.ensure(symbols, length + 1);
    symbols[length++] = symbol;
  }

  /** Makes a reading of the symbols appended since the last one. */
  private void close(Kind kind, int from, int to, int cost) {
    if (size == kinds.length) {
      kinds = Capacity.ensure(kinds, size + 1);
      froms = Capacity.ensure(froms, kinds.length);
      tos = Capacity.ensure(tos, kinds.length);
      costs = Capacity.ensure(costs, kinds.length);
      starts = Capacity.ensure(starts, kinds.length + 1);
    }
    kinds[size] = kind;
    froms[size] = from - first;
    tos[size] = to - first;
    costs[size] = cost;
    starts[++size] = length;
  }

  private char firstSymbol(Words words, int word, LetterConfusions confusions) {
    boolean unspaced = words.isUnspaced(word);
    int most = unspaced ? Math.min(confusions.longestPhrase(), limit - word) : 1;
    for (int count = most; count > 0 && (unspaced || words.length(word) > 1); count--) {
      for (SpellingWord meaning : confusions.meanings(words, word, count)) {
        if (meaning.role() == Role.SYMBOLS && !meaning.symbols().isEmpty()) {
          return meaning.symbols().charAt(0);
        }
      }
    }
    return initial(words, word);
  }

  private static boolean isLink(SpellingWord[] meanings) {
    for (SpellingWord meaning : meanings) {
      if (meaning.role() == Role.LINK) {
        return true;
      }
    }
    return false;
  }

  /** Whether a word could be given as an example of its first letter. */
  private static boolean isExample(Words words, int word) {
    return words.length(word) >= SHORTEST_EXAMPLE
        && !hasDigit(words, word)
        && !words.isUnspaced(word);
  }

  static boolean hasDigit(Words words, int word) {
    if (words.isPlain(word)) {
      return false;
    }
    char[] chars = words.chars(word);
    for (int at = words.start(word); at < words.end(word); at++) {
      if (Symbols.isDigit(chars[at])) {
        return true;
      }
    }
    return false;
  }

  private static char initial(Words words, int word) {
    return words.chars(word)[words.start(word)];
  }
}
