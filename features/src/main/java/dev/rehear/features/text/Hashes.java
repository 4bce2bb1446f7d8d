package dev.rehear.features.text;

/** The 64-bit hashes that stand for phrases, n-grams and values. Model files depend on them. */
public final class Hashes {
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private Hashes() {}

  /** Spreads every bit of the key over the result, one to one. */
  public static long mix(long key) {
    long mixed = (key ^ (key >>> 32)) * GOLDEN;
    mixed = (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
    return mixed ^ (mixed >>> 32);
  }

  /** Hashes an ordered pair. */
  public static long pair(long first, long second) {
    return mix(first * GOLDEN + second + 1);
  }

  /** Hashes text exactly as it is written. */
  public static long of(CharSequence text) {
    long hash = GOLDEN;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * 0x100000001B3L;
    }
    return mix(hash);
  }
}
