package dev.rehear.core.pipeline;

import java.util.Map;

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

  /** Whether the last winner is to be confirmed at most, however likely it is. */
  default boolean doubtsFrame() {
    return false;
  }

  /** The same for one of its claims. */
  default boolean doubtsClaim(int claim) {
    return false;
  }

  /** Whether another candidate would have been in such doubt, had it won. */
  default boolean doubtsRival(int candidate) {
    return false;
  }

  /** Whether the words speak against a candidate, and do not just leave it unsure. */
  default boolean opposes(int candidate) {
    return false;
  }

  /** For explaining: by name, each share to which the last winner's confidence was cut. */
  default Map<String, Float> discounts() {
    return Map.of();
  }
}
