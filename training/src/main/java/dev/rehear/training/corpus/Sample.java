package dev.rehear.training.corpus;

import dev.rehear.Frame;
import dev.rehear.Turn;
import java.util.List;
import java.util.Objects;

/**
 * A training turn before there is a lexicon.
 *
 * @param group numbers the speaker, or whatever else must stay within one fold
 */
public record Sample(Turn turn, int group, Origin origin) {
  /** Where a turn came from. */
  public enum Origin {
    /** A recognizer's output, as the user gave it. */
    RECOGNIZED,
    /** A typed example, with a list made up for it. */
    SIMULATED,
    /** A second copy of a recognized turn, with less of what its recognizer said. */
    DEGRADED,
    /** Made up to mean nothing. */
    DISTRACTOR
  }

  public Frame reference() {
    return Objects.requireNonNull(turn.reference());
  }

  /** Whether the user gave this turn, or it stands in for a typed example. */
  boolean isGiven() {
    return origin == Origin.RECOGNIZED || origin == Origin.SIMULATED;
  }

  /** Whether no recognizer gave this turn's list. */
  public boolean isMadeUp() {
    return origin == Origin.SIMULATED || origin == Origin.DISTRACTOR;
  }

  /** Whether the words are the language's usual ones for a common goal, and not the user's. */
  public boolean isUsualWording() {
    return CommonGoals.ID.equals(turn.id());
  }

  /** Whether the user gave this turn of a call as its transcript alone. */
  public boolean isTranscribed() {
    return origin == Origin.SIMULATED
        && turn.dialogue() != null
        && !SimulatedTurns.ECHO.equals(turn.id());
  }

  Sample with(Turn other) {
    return new Sample(other, group, origin);
  }

  /** The transcript if there is one, then the hypotheses. */
  List<String> texts() {
    return PrivateValues.texts(turn);
  }
}
