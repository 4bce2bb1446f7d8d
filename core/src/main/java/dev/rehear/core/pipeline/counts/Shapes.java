package dev.rehear.core.pipeline.counts;

import dev.rehear.features.measures.FastMath;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Hashes;

/**
 * How common each shape of frame is, overall and after each prompt. A shape is a goal with its
 * labels, whatever their values, and its key is the sum of its parts' keys.
 *
 * @param logCounts by key
 */
public record Shapes(CountTable logCounts) {
  /** Callers combine concepts in ways that training never saw, so no shape is less than rare. */
  private static final float RARE = -7;

  public static Shapes read(ModelInput in) {
    return new Shapes(CountTable.read(in, 1));
  }

  public void write(ModelOutput out) {
    logCounts.write(out);
  }

  public static long goalKey(int goal) {
    return Hashes.mix(3L * goal + 4);
  }

  public static long labelKey(int label) {
    return Hashes.mix(3L * label + 5);
  }

  public static long promptKey(int prompt) {
    return Hashes.mix(3L * prompt + 6);
  }

  /** The key under which a goal's turns with a concept are counted, or all its turns for -1. */
  public static long pairKey(int goal, int concept) {
    return Hashes.pair(goalKey(goal), concept);
  }

  /** Whether a concept has come with a goal. Any may, where the goal's turns were not counted. */
  public boolean allows(int goal, int concept) {
    return logCounts.get(pairKey(goal, concept)) > 0 || logCounts.get(pairKey(goal, -1)) < 0;
  }

  /** The log of a shape's share of all turns. */
  public float logShare(long shape) {
    return FastMath.max(RARE, logCounts.get(shape) - logCounts.get(0));
  }

  /** The log of its share of the turns after a prompt. */
  public float logShare(long shape, int prompt) {
    long key = promptKey(prompt);
    return FastMath.max(RARE, logCounts.get(shape + key) - logCounts.get(key));
  }
}
