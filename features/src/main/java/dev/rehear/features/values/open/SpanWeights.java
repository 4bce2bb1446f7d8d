package dev.rehear.features.values.open;

import dev.rehear.features.text.Words;
import dev.rehear.features.vectors.WordClasses;
import org.jspecify.annotations.Nullable;

/**
 * A tagger's weights, as they are served or while they are trained. A key has {@link #WIDTH} of
 * them for each tag that it bears on.
 */
public interface SpanWeights {
  int WIDTH = 8;

  /** Whether a word is told apart from the unknown ones. */
  boolean knows(Words words, int word);

  /** The classes of the language's words, if it has any. */
  @Nullable WordClasses classes();

  boolean has(long key);

  /** Chooses the tags that are summed from now on, in rising order. */
  void choose(int[] tags);

  /** Sets a block of cells to the sums of some keys' weights, for each chosen tag in turn. */
  void sum(long[] keys, int count, float[] cells, int block);
}
