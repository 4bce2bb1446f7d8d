package dev.rehear.core.pipeline;

/** Chooses among scored candidates. Each belongs to one pipeline. */
public interface Picker {
  /**
   * Sets the calibrated confidence of every candidate and the probability of every claim, and
   * returns the winner. It changes nothing that an earlier stage wrote.
   */
  int pick(float[] scores);

  /** Whether the method itself rejects the last turn, whatever the policy would do. */
  default boolean rejects() {
    return false;
  }
}
