package dev.rehear.core.pipeline.counts;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * What the dialogue expects the goal to be, after Wutiwiwatchai and Furui: P_B1 given the prompt,
 * with additive smoothing, and P_B2 given the prompt and the previous goal, which backs off to P_B1
 * by absolute discounting. An unknown prompt or previous goal is -1, and is counted as any other.
 */
public final class Beliefs {
  /** In place of a goal, for the count over all goals. */
  public static final int ANY = -2;

  /** The fields of a count: how often, and over all goals how many different ones. */
  public static final int FIELDS = 2;

  private static final float ADDED = 0.5f;
  private static final float DISCOUNT = 0.7f;

  private final int goals;
  private final CountTable counts;

  /** Takes counts by {@link #key}, with {@link #ANY} as the previous goal for those of P_B1. */
  public Beliefs(int goals, CountTable counts) {
    this.goals = goals;
    this.counts = counts;
  }

  public static Beliefs read(ModelInput in, int goals) {
    return new Beliefs(goals, CountTable.read(in, FIELDS));
  }

  public void write(ModelOutput out) {
    counts.write(out);
  }

  public static long key(int prompt, int previous, int goal) {
    return (prompt + 2L) << 42 | (previous + 2L) << 21 | (goal + 2L);
  }

  /** P_B1, equation 9. */
  public float givenPrompt(int goal, int prompt) {
    return (counts.get(key(prompt, ANY, goal)) + ADDED)
        / (counts.get(key(prompt, ANY, ANY)) + ADDED * goals);
  }

  /** P_B2. */
  public float givenHistory(int goal, int prompt, int previous) {
    return givenHistory(goal, prompt, previous, givenPrompt(goal, prompt));
  }

  /** P_B2, for a caller that has P_B1 at hand. */
  public float givenHistory(int goal, int prompt, int previous, float givenPrompt) {
    int history = counts.find(key(prompt, previous, ANY));
    float total = counts.at(history);
    if (total == 0) {
      return givenPrompt;
    }
    float count = counts.get(key(prompt, previous, goal));
    float kept = count > 0 ? count - DISCOUNT : 0;
    return (kept + DISCOUNT * counts.at(history + 1) * givenPrompt) / total;
  }
}
