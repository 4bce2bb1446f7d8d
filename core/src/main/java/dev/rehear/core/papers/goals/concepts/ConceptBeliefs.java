package dev.rehear.core.papers.goals.concepts;

import dev.rehear.core.pipeline.counts.CountTable;
import dev.rehear.features.measures.FastMath;

/**
 * P(C | B): how likely a turn is to hold a concept after a prompt, smoothed towards its share of
 * all turns.
 *
 * @param counts turns by {@link #key}
 */
public record ConceptBeliefs(CountTable counts) {
  /** In place of a prompt or a concept, for the count over all of them. */
  public static final int ANY = -2;

  /** The share of all turns weighs as much as this many after the prompt. */
  private static final float PRIOR_TURNS = 10;

  public static long key(int prompt, int concept) {
    return (prompt + 2L) << Integer.SIZE | (concept + 2L);
  }

  public float probability(int concept, int prompt) {
    return (counts.get(key(prompt, concept)) + PRIOR_TURNS * share(concept))
        / (counts.get(key(prompt, ANY)) + PRIOR_TURNS);
  }

  /** The log of P(C | B) over P(C), which the tagger has counted already. */
  public float logLift(int concept, int prompt) {
    return FastMath.log(probability(concept, prompt) / share(concept));
  }

  private float share(int concept) {
    return (counts.get(key(ANY, concept)) + 0.5f) / (counts.get(key(ANY, ANY)) + 1);
  }
}
