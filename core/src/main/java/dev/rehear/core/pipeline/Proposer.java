package dev.rehear.core.pipeline;

import dev.rehear.core.engine.Rows;
import dev.rehear.core.engine.Scorer;
import org.jspecify.annotations.Nullable;

/** Proposes what a turn may mean. Each belongs to one pipeline, and may keep working state. */
public interface Proposer {
  /**
   * Adds at least one candidate for the evidence. Silence has just one: the goal {@code none} with
   * no claims.
   */
  void propose();

  /** Whether it made something of a word in the last turn that the vocabulary lacks. */
  default boolean recognisesAWord() {
    return false;
  }

  /** How the last turn's claims were scored, for explaining; null if they have no scorer. */
  default @Nullable ClaimScoring claimScoring() {
    return null;
  }

  /** A row for each claim, and the scorer that gives each its log-odds. */
  record ClaimScoring(Rows rows, Scorer scorer) {}
}
