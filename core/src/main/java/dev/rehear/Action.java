package dev.rehear;

/** What a dialogue manager should do with a frame or a concept. */
public enum Action {
  /** Act on it. */
  ACCEPT("accept"),
  /** Ask whether it is right. */
  CONFIRM("confirm"),
  /** Ask which of two values was meant. */
  CLARIFY("clarify"),
  /** Ask again. */
  REJECT("reject");

  private final String word;

  Action(String word) {
    this.word = word;
  }

  /** How results, reports and messages spell it, such as {@code accept}. */
  public String word() {
    return word;
  }
}
