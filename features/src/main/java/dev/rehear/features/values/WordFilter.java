package dev.rehear.features.values;

/** A set of words' hashes that may also hold some that were never added, and is quick to ask. */
public final class WordFilter {
  /** More bits let fewer strangers through, and take more of the cache. */
  private static final int BITS = 12;

  private final long[] bits = new long[(1 << BITS) / Long.SIZE];
  private boolean isEmpty = true;

  public void add(long word) {
    bits[index(word)] |= 1L << word;
    isEmpty = false;
  }

  public boolean mayHold(long word) {
    return (bits[index(word)] >>> word & 1) != 0;
  }

  public boolean isEmpty() {
    return isEmpty;
  }

  private int index(long word) {
    return (int) (word >>> Integer.SIZE) & (bits.length - 1);
  }
}
