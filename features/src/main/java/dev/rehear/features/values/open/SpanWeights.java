package dev.rehear.features.values.open;

import dev.rehear.features.text.Words;

/**
 * A tagger's weights, as they are served or while they are trained. A key has {@link #WIDTH} of
 * them for each tag that it bears on.
 */
public interface SpanWeights {
  int WIDTH = 8;

  /** Whether a word is told apart from the unknown ones. */
  boolean knows(Words words, int word);

  boolean has(long key);

  /**
   * Adds the weights of some keys to a block of cells.
   *
   * @param offsets where each tag's cells lie in the block, or -1 for a tag that is left out
   */
  void add(long[] keys, int count, int[] offsets, float[] cells, int block);
}
