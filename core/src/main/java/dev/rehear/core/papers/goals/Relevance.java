package dev.rehear.core.papers.goals;

import dev.rehear.core.pipeline.counts.CountTable;
import dev.rehear.features.lexicon.Schema;

/**
 * Which concepts matter to which goals. Only those are converted to values once a goal is chosen.
 *
 * @param counts the references that have a goal and a label, by {@link #key}
 */
public record Relevance(CountTable counts) {
  /** In place of a label, for all of a goal's references. */
  public static final int ANY = -2;

  /** In place of a label, for references with no concepts. */
  public static final int BARE = -1;

  /** A goal needs this many references before the lack of a concept in them means anything. */
  private static final int EVIDENT = 30;

  public static long key(int goal, int label) {
    return (long) goal << Integer.SIZE | (label + 2L);
  }

  boolean allows(int goal, int label) {
    if (goal == Schema.NONE) {
      return label == BARE;
    }
    return counts.get(key(goal, label)) > 0 || counts.get(key(goal, ANY)) < EVIDENT;
  }
}
