package dev.rehear.core.pipeline.doubts;

import dev.rehear.features.cues.Cue;
import dev.rehear.features.text.Hashes;
import org.jspecify.annotations.Nullable;

/** The reasons to doubt a frame. A set of them is a bit mask. */
public enum Doubt {
  // The sentence has a cue that the examples of the frame's goal do not have.
  DENIED("denied", Cue.DENIAL),
  NEGATED("negated", Cue.NEGATOR),
  REFUSED("refused", Cue.REFUSAL),
  RETRACTED("retracted", Cue.RETRACTION),
  REVERSED("reversed", Cue.REVERSAL),
  COMPLETED("completed", Cue.COMPLETION),
  INQUIRED("inquired", Cue.INQUIRY),
  QUESTIONED("questioned", Cue.QUESTION),
  HELD("held", Cue.HOLD),
  HEDGED("hedged", Cue.HEDGE),

  /** The sentence has the past form of a word of its goal's: "I paid", where the goal is to pay. */
  REPORTED("reported", null),
  /** The sentence has a word that names another goal. */
  FOREIGN("foreign", null),

  /** The sentence has a number that a type reads and the frame leaves out. */
  LEFT_OVER("left-over", null),

  /** A value follows "not" or "instead of". */
  EXCLUDED("excluded", null),
  /** A value is followed by "I mean" or "no", and then by more. */
  CORRECTED("corrected", null),
  /** A value stands beside "or". */
  UNDECIDED("undecided", null),
  /** A value follows a word that goes with another concept of its type, as "from" does. */
  MISPLACED("misplaced", null),
  /** A word of time or number beside a value is in none of the frame's values. */
  EXTENDED("extended", null),
  /** A value is one word that often means something else, in strange company: "the blue one". */
  LOOK_ALIKE("look-alike", null),
  /** The words only come near a listed value, and may say one that the list lacks. */
  UNLISTED("unlisted", null),
  /** Much of the sentence is outside the recognizer's grammar. */
  OUT_OF_GRAMMAR("out-of-grammar", null),
  /** The sentence holds two requests. */
  DOUBLED("doubled", null);

  private final String storedName;
  private final @Nullable Cue cue;
  private final long hash;

  Doubt(String storedName, @Nullable Cue cue) {
    this.storedName = storedName;
    this.cue = cue;
    hash = Hashes.of(storedName);
  }

  /**
   * Stands for this doubt in one setting.
   *
   * @param subject the goal, or for a doubt about a value its label
   * @param detail what else tells settings apart, such as the hash of a word; or 0
   */
  public long key(int subject, long detail) {
    return Hashes.pair(Hashes.pair(hash, subject), detail);
  }

  /** The subject under which the words that a goal has outside its values are kept. No label is. */
  public static int ownWordsOf(int goal) {
    return ~goal;
  }

  /** The cue that raises it wherever it stands, if there is one. */
  public @Nullable Cue cue() {
    return cue;
  }

  @SuppressWarnings("EnumOrdinal")
  public int bit() {
    return 1 << ordinal();
  }

  /** Whether many a right frame has it, so that it lowers a confidence and bars nothing. */
  public boolean isSlight() {
    return this == QUESTIONED || this == FOREIGN;
  }

  /** Whether its cue asks for the opposite of what the rest of the sentence does. */
  public boolean turnsRound() {
    return this == NEGATED || this == REFUSED || this == REVERSED;
  }

  public boolean isIn(int mask) {
    return (mask & bit()) != 0;
  }

  @Override
  public String toString() {
    return storedName;
  }
}
