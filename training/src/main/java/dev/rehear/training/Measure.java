package dev.rehear.training;

import java.util.function.ToDoubleFunction;

/**
 * What an {@link Evaluation} can measure. Calibration errors are fractions and all else is a
 * percentage. A pair is a concept's name with its value.
 */
public enum Measure {
  /** Micro-averaged F1 over pairs. */
  F1("f1", "F1", t -> percent(2.0 * t.matched, t.expected + t.found)),
  /** Turns whose goal and set of concepts are exactly right. */
  ACCURACY("accuracy", "Accuracy", t -> percent(t.right, t.labelled)),
  /** Turns whose goal is right. */
  GOAL_ACCURACY("goalAccuracy", "Goal accuracy", t -> percent(t.rightGoals, t.labelled)),
  /**
   * Understanding error rate: for each turn and name, the larger of the numbers of extra and of
   * missing pairs, summed, over the number of reference pairs.
   */
  UER("uer", "UER", t -> percent(t.errors, t.expected)),
  /** The understanding error rate on the 92% of turns with the highest confidence. */
  UER_AT_8("uerAt8", "UER at 8% rejected", t -> percent(t.keptErrors, t.keptExpected)),
  /** Reference pairs with a value that were found. */
  VALUE_ACCURACY("valueAccuracy", "Value accuracy", t -> percent(t.matchedValues, t.values)),
  /** Expected calibration error of the frame's confidence, in ten bins of equal width. */
  ECE("ece", "ECE", t -> t.frames.error()),
  /** Expected calibration error of the confidences of the concepts that were found. */
  CONCEPT_ECE("conceptEce", "Concept ECE", t -> t.concepts.error()),
  /** Found pairs that are in the reference. */
  PRECISION("precision", "Precision", t -> percent(t.matched, t.found)),
  /** Reference pairs that were found. */
  RECALL("recall", "Recall", t -> percent(t.matched, t.expected)),
  /** Word error rate of the chosen hypothesis, on turns with a transcript. */
  WER("wer", "Word error rate", t -> percent(t.wordErrors, t.words)),
  /** Accepted turns whose frame is wrong. */
  ACCEPTED_ERRORS(
      "acceptedErrors", "Wrong among accepted", t -> percent(t.wrongAccepted, t.labelledAccepted)),
  /** Turns that were accepted. */
  ACCEPTED("accepted", "Accepted", t -> percent(t.accepted, t.turns)),
  /** Turns that were to be confirmed. */
  CONFIRMED("confirmed", "Confirmed", t -> percent(t.confirmed, t.turns)),
  /** Turns that were to be clarified. */
  CLARIFIED("clarified", "Clarified", t -> percent(t.clarified, t.turns)),
  /** Turns that were rejected. */
  REJECTED("rejected", "Rejected", t -> percent(t.rejected, t.turns)),
  /** The share of wrong frames that the confidences imply; it needs no references. */
  IMPLIED_ERRORS("impliedErrors", "Wrong, as confidences imply", t -> percent(t.doubt, t.turns)),
  /** The share of wrong frames among accepted turns that the confidences imply. */
  IMPLIED_ACCEPTED_ERRORS(
      "impliedAcceptedErrors",
      "Wrong among accepted, as confidences imply",
      t -> percent(t.acceptedDoubt, t.accepted));

  private final String key;
  private final String label;

  @SuppressWarnings("ImmutableEnumChecker") // each formula is a pure function
  private final ToDoubleFunction<Totals> formula;

  Measure(String key, String label, ToDoubleFunction<Totals> formula) {
    this.key = key;
    this.label = label;
    this.formula = formula;
  }

  /** Its name in JSON, such as {@code goalAccuracy}. */
  public String key() {
    return key;
  }

  /** Its name for people. */
  public String label() {
    return label;
  }

  /** Whether it is a percentage rather than a fraction. */
  public boolean isPercentage() {
    return this != ECE && this != CONCEPT_ECE;
  }

  /** Whether a better model has more of it. */
  public boolean higherIsBetter() {
    return switch (this) {
      case F1, ACCURACY, GOAL_ACCURACY, VALUE_ACCURACY, PRECISION, RECALL, ACCEPTED -> true;
      default -> false;
    };
  }

  double of(Totals tally) {
    return formula.applyAsDouble(tally);
  }

  private static double percent(double part, double whole) {
    return whole == 0 ? Double.NaN : 100 * part / whole;
  }
}
