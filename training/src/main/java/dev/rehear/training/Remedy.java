package dev.rehear.training;

import java.util.List;

/**
 * One thing to do about a model's errors.
 *
 * @param kind what sort of work it is
 * @param advice what to do, in a sentence or two
 * @param outcomes the wrong turns that call for it
 */
public record Remedy(Kind kind, String advice, List<Outcome> outcomes) {
  /** Copies the list. */
  public Remedy {
    outcomes = List.copyOf(outcomes);
  }

  /** The sorts of work. */
  public enum Kind {
    /** Add values to a list. */
    VALUES,
    /** Add examples of a goal or concept that has few or none. */
    EXAMPLES,
    /** Tell two goals apart. */
    OVERLAP,
    /** Check labels that look wrong. */
    LABELS,
    /** Teach the recognizer a word. */
    RECOGNIZER
  }
}
