package dev.rehear.features.evidence;

/**
 * Finds values in the turn that one {@link Evidence} holds, and adds them to it without allocating.
 */
public interface ValueSource {
  /**
   * Searches the turn.
   *
   * @param expected for each type, the probability that one of its values was said, or 0 if it is
   *     not worth a search; before detection, 1 for all
   */
  void find(float[] expected);
}
