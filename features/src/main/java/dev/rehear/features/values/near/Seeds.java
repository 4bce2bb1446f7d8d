package dev.rehear.features.values.near;

import org.jspecify.annotations.Nullable;

/**
 * The {@link SeedTrie} of some phrases. That of a short list is made when it is first wanted: most
 * conversations never ask for the values that they bring, and it is most of their cost.
 * Thread-safe.
 */
final class Seeds {
  /** More symbols than this would hold up a turn for over half a millisecond. */
  private static final int MOST_PUT_OFF = 8192;

  private final char[] symbols;
  private final int[] starts;

  /** Threads may race to make it. Its fields are final, and any copy will do. */
  private @Nullable SeedTrie trie;

  Seeds(char[] symbols, int[] starts) {
    this.symbols = symbols;
    this.starts = starts;
    trie = symbols.length > MOST_PUT_OFF ? SeedSorter.index(symbols, starts) : null;
  }

  SeedTrie trie() {
    SeedTrie made = trie;
    if (made == null) {
      made = SeedSorter.index(symbols, starts);
      trie = made;
    }
    return made;
  }
}
