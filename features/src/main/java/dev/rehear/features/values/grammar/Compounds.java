package dev.rehear.features.values.grammar;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Words;
import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;

/**
 * The words of a grammar that may be written together, as those of "vierundachtzig" are. They are a
 * trie whose nodes are the hashes of their beginnings. Immutable.
 */
public final class Compounds {
  /** For a language that writes its numbers apart. */
  public static final Compounds NONE = new Compounds(List.of(), new char[0]);

  private static final int NO_PART = -1;
  private static final int UNFINISHED = -2;

  private final List<String> parts;
  private final char[] symbols;
  private final Long2IntOpenHashMap trie = new Long2IntOpenHashMap(0, Hash.VERY_FAST_LOAD_FACTOR);

  /** Takes each part, as {@link Words} writes it, with its symbol. */
  public Compounds(List<String> parts, char[] symbols) {
    this.parts = List.copyOf(parts);
    this.symbols = symbols;
    trie.defaultReturnValue(NO_PART);
    for (int i = 0; i < symbols.length; i++) {
      long node = 0;
      for (char letter : parts.get(i).toCharArray()) {
        node = Hashes.pair(node, letter);
        trie.putIfAbsent(node, UNFINISHED);
      }
      trie.put(node, symbols[i]);
    }
  }

  static Compounds read(ModelInput in, int alphabetSize) {
    List<String> parts = in.readStrings();
    char[] symbols = in.readChars();
    ModelInput.check(parts.size() == symbols.length, "a part of a compound lacks its symbol");
    for (char symbol : symbols) {
      ModelInput.check(symbol < alphabetSize, "a part of a compound is an unknown word");
    }
    return new Compounds(parts, symbols);
  }

  void write(ModelOutput out) {
    out.writeStrings(parts);
    out.writeChars(symbols);
  }

  /** False if the word does not even start with a part. */
  boolean mayHold(Words words, int word) {
    if (symbols.length == 0) {
      return false;
    }
    char[] chars = words.chars(word);
    long node = 0;
    int found = UNFINISHED;
    for (int at = words.start(word); at < words.end(word) - 1 && found == UNFINISHED; at++) {
      node = Hashes.pair(node, chars[at]);
      found = trie.get(node);
    }
    return found >= 0;
  }

  /**
   * Cuts a word into parts, taking at each place the longest that leaves no letters over.
   *
   * @param into gets the symbols from {@code offset} on, and has room there for one a letter
   * @return how many parts there are, or 0 if the word is not made of parts
   */
  int split(Words words, int word, int[] into, int offset) {
    if (!mayHold(words, word)) {
      return 0;
    }
    // From the end, each letter's place gets the length and symbol of the part that starts there.
    char[] chars = words.chars(word);
    int length = words.length(word);
    for (int from = length - 1; from >= 0; from--) {
      into[offset + from] = NO_PART;
      long node = 0;
      for (int to = from + 1, found = UNFINISHED; to <= length && found != NO_PART; to++) {
        node = Hashes.pair(node, chars[words.start(word) + to - 1]);
        found = trie.get(node);
        if (found >= 0 && (to == length || into[offset + to] != NO_PART)) {
          into[offset + from] = ((to - from) << Character.SIZE) | found;
        }
      }
    }
    if (into[offset] == NO_PART) {
      return 0;
    }
    int count = 0;
    for (int at = 0; at < length; count++) {
      int part = into[offset + at];
      into[offset + count] = (char) part;
      at += part >>> Character.SIZE;
    }
    return count;
  }
}
