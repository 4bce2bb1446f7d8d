package dev.rehear.training.papers.goals.concepts;

import dev.rehear.core.papers.tagger.Units;

/**
 * A training sentence with its reference.
 *
 * @param tokens between two boundary tokens
 * @param tags one for each token; {@link Units#UNTAGGED} until something is aligned to it
 * @param loose the reference's tags that no value in the sentence accounts for
 * @param prompt -1 if there is none
 * @param weight how much it counts
 */
@SuppressWarnings("ArrayRecordComponent")
record Utterance(int[] tokens, int[] tags, int[] loose, int prompt, int goal, float weight) {
  /** Whether the token at a position is a word, and has no tag yet. */
  boolean isFree(int position) {
    return position > 0 && position < tokens.length - 1 && tags[position] == Units.UNTAGGED;
  }

  /** The same words with no tags. */
  Utterance untagged() {
    return new Utterance(tokens, new int[tokens.length], new int[0], prompt, goal, weight);
  }
}
