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

  /** The longs that so many {@link Levels} take. */
  int LONGS = WIDTH / Levels.LANES;

  /** The trait of a word that is told apart from the unknown ones. */
  int KNOWN = 1;

  /** The trait of a word that a familiar phrase may start with. */
  int OPENS_PHRASE = 2;

  /** The trait of a word whose key has the weights of its {@link LetterKeys} as well. */
  int SUMMED = 4;

  /** A word's traits, as a bit mask. */
  int traits(Words words, int word);

  /** The classes of the language's words, if it has any. */
  @Nullable WordClasses classes();

  boolean has(long key);

  /** Chooses the tags that are summed from now on. */
  void choose(int[] tags);

  /**
   * Sets a block of {@link Levels} to the sums of some keys' weights, for each chosen tag in turn.
   *
   * @param block its first cell
   */
  void sum(long[] keys, int count, long[] cells, int block);
}
