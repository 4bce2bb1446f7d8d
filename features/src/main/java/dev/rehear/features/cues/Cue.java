package dev.rehear.features.cues;

import java.util.stream.Stream;

/**
 * The kinds of cue. A set of them is a bit mask. A language lists the phrases of each under its
 * name.
 */
public enum Cue {
  /** Holds a cue's words and is none: "why not". */
  IDIOM("idioms"),
  /** The answer "no". */
  DENIAL("denials"),
  /** Something is not so: "hasn't". */
  NEGATOR("negators"),
  /** The caller does not want it: "don't". */
  REFUSAL("refusals"),
  /** The next value is not meant: "anything but". */
  EXCLUSION("exclusions"),
  /** The next value gives way to another: "instead of". */
  REPLACEMENT("replacements"),
  /** The next value replaces an earlier one: "I mean". */
  CORRECTION("corrections"),
  /** "Never mind". */
  RETRACTION("retractions"),
  /** "Cancel", "undo". */
  REVERSAL("reversals"),
  /** "Already". */
  COMPLETION("completions"),
  /** Opens a question about what has happened: "did I". */
  INQUIRY("inquiries"),
  /** Opens any other question: "what". */
  QUESTION("questions"),
  /** "One moment". */
  HOLD("holds"),
  /** "Not sure". */
  HEDGE("hedges"),
  /** "Or". */
  ALTERNATIVE("alternatives"),
  /** "And then". */
  JOINER("joiners"),
  /** Says which part a value plays: "from". */
  ROLE("roles"),
  /** May stand between a cue and its value: "uh", "the". */
  FILLER("fillers"),
  /** A number in words or figures. */
  NUMERAL("numerals"),
  /** Reads as a value, and often is none: "one", "may". */
  LOOK_ALIKE("look-alikes"),
  /** Beside a value, makes it another: "days after". */
  QUANTITY("quantities");

  /** The kinds that count only beside another cue or a value, and are looked for only there. */
  static final int SMALL_WORDS = maskOf(ROLE, FILLER, NUMERAL, LOOK_ALIKE, QUANTITY);

  /** The kinds that take the next value out of what is meant. */
  public static final int EXCLUDES = maskOf(EXCLUSION, REPLACEMENT);

  /** The kinds that put the next value in the place of an earlier one. */
  public static final int CORRECTS = maskOf(CORRECTION, DENIAL);

  private final String storedName;

  Cue(String storedName) {
    this.storedName = storedName;
  }

  public static int maskOf(Cue... cues) {
    return Stream.of(cues).mapToInt(Cue::bit).sum();
  }

  @SuppressWarnings("EnumOrdinal")
  public int bit() {
    return 1 << ordinal();
  }

  public boolean isIn(int mask) {
    return (mask & bit()) != 0;
  }

  @Override
  public String toString() {
    return storedName;
  }
}
