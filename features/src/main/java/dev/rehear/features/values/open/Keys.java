package dev.rehear.features.values.open;

import dev.rehear.features.text.Hashes;

/** The keys under which a tagger keeps its weights. Model files depend on them. */
public final class Keys {
  // The kinds of key.
  static final int WORD = 1;
  static final int BIGRAM = 2;
  static final int TRIGRAM = 3;
  static final int SHAPE = 4;
  static final int SHAPE_BIGRAM = 5;
  static final int LETTERS = 6;
  static final int CASE = 7;
  static final int PUNCTUATION = 8;
  static final int TYPE = 9;
  static final int CLUSTER = 10;
  static final int LENGTHS = 11;
  static final int TRANSITIONS = 12;
  static final int GOAL = 13;
  static final int PROMPT = 14;
  static final int MENTION = 15;
  static final int BREVITY = 16;
  static final int BIAS = 17;
  static final int PREFIX = 18;
  static final int SUFFIX = 19;
  static final int RARITY = 20;
  private static final int PHRASE = 21;
  private static final int PHRASE_START = 22;

  private static final long TELLING = 1;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  private Keys() {}

  public static long word(long hash) {
    return of(WORD, hash);
  }

  /** Extends the hash of a run of words, which starts at 0, by one word. */
  public static long extend(long run, long word) {
    return (Long.rotateLeft(run, Integer.SIZE - 1) + word) * SPREAD;
  }

  /** The key of a value that training met, given the hash of its run of words. */
  public static long phrase(long run) {
    return telling(PHRASE, run);
  }

  /** Marks that such a value starts with this run, so that a search knows when to stop. */
  public static long phraseStart(long run) {
    return telling(PHRASE_START, run);
  }

  /**
   * Whether a key could give away words that the tagger does not {@linkplain SpanWeights#KNOWN
   * know}. Training must choose these keys itself, and not keep whichever it meets.
   */
  public static boolean isTelling(long key) {
    return (key & TELLING) != 0;
  }

  static long of(int kind, long value) {
    return scramble(kind, value) & ~TELLING;
  }

  static long telling(int kind, long value) {
    return scramble(kind, value) | TELLING;
  }

  /** One multiplication, as the compiler works out each kind's own factor. */
  private static long scramble(int kind, long value) {
    return (value + SPREAD) * (Hashes.mix(kind) | 1);
  }
}
