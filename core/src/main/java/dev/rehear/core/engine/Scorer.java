package dev.rehear.core.engine;

/**
 * Gives each row a score, higher for a likelier candidate. Immutable and shared between threads.
 */
public interface Scorer {
  /** Scores every row into {@code scores}, leaving the rows as they are. Allocates nothing. */
  void score(Rows rows, float[] scores);
}
