package dev.rehear.training;

/** Why a turn is wrong, and so whose it is to fix. A turn has the first that applies. */
public enum Cause {
  /** The reference has a goal or a concept that the model was never taught. */
  UNKNOWN_LABEL("label never taught", "Add examples of it, or correct the label."),
  /** The reference has a value that its type's list lacks. */
  UNLISTED_VALUE("value not in its list", "Add the value to the domain, or open the type."),
  /** See {@link Outcome#wasHeard}. */
  NOT_CHOSEN("heard but not chosen", "Train on more turns like these."),
  /** See {@link Outcome#wasHeard}. */
  NEVER_HEARD("never heard", "Mend the recognizer's vocabulary, or ask it for longer lists.");

  private final String label;
  private final String advice;

  Cause(String label, String advice) {
    this.label = label;
    this.advice = advice;
  }

  /** Its name for people. */
  public String label() {
    return label;
  }

  /** What helps, in a sentence. */
  public String advice() {
    return advice;
  }
}
