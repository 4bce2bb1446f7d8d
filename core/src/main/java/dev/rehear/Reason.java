package dev.rehear;

/** Why a turn was rejected. */
public enum Reason {
  /** The recognizer heard no words. */
  NO_INPUT("no-input"),
  /** The words mean nothing in this domain. */
  NO_MATCH("no-match"),
  /** No meaning is likely enough. */
  UNSURE("unsure"),
  /** The turn is larger than the stated limits. */
  LIMIT("limit");

  private final String word;

  Reason(String word) {
    this.word = word;
  }

  /** How results, reports and messages spell it, such as {@code no-input}. */
  public String word() {
    return word;
  }
}
