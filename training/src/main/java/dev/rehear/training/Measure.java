package dev.rehear.training;

import dev.rehear.training.Totals.Sum;
import java.util.function.ToDoubleFunction;

/**
 * What an {@link Evaluation} can measure. Calibration errors are fractions and all else is a
 * percentage. A pair is a concept's name with its value.
 */
public enum Measure {
  /** Micro-averaged F1 over pairs. */
  F1("f1", "F1", Totals::f1),
  /** Turns whose goal and set of concepts are exactly right. */
  ACCURACY("accuracy", "Accuracy", Sum.RIGHT, Sum.LABELLED),
  /** Turns whose goal is right. */
  GOAL_ACCURACY("goalAccuracy", "Goal accuracy", Sum.RIGHT_GOALS, Sum.LABELLED),
  /**
   * Understanding error rate: for each turn and name, the larger of the numbers of extra and of
   * missing pairs, summed, over the number of reference pairs.
   */
  UER("uer", "UER", Sum.ERRORS, Sum.EXPECTED),
  /** The understanding error rate on the 92% of turns with the highest confidence. */
  UER_AT_8("uerAt8", "UER at 8% rejected", Sum.KEPT_ERRORS, Sum.KEPT_EXPECTED),
  /** Reference pairs with a value that were found. */
  VALUE_ACCURACY("valueAccuracy", "Value accuracy", Sum.MATCHED_VALUES, Sum.VALUES),
  /** Expected calibration error of the frame's confidence, in ten bins of equal width. */
  ECE("ece", "ECE", t -> t.frames.error()),
  /** Expected calibration error of the confidences of the concepts that were found. */
  CONCEPT_ECE("conceptEce", "Concept ECE", t -> t.concepts.error()),
  /** Found pairs that are in the reference. */
  PRECISION("precision", "Precision", Sum.MATCHED, Sum.FOUND),
  /** Reference pairs that were found. */
  RECALL("recall", "Recall", Sum.MATCHED, Sum.EXPECTED),
  /** Word error rate of the chosen hypothesis, on turns with a transcript. */
  WER("wer", "Word error rate", Sum.WORD_ERRORS, Sum.WORDS),
  /** Accepted turns whose frame is wrong. */
  ACCEPTED_ERRORS(
      "acceptedErrors", "Wrong among accepted", Sum.WRONG_ACCEPTS, Sum.LABELLED_ACCEPTS),
  /** Turns that were accepted. */
  ACCEPTED("accepted", "Accepted", Sum.ACCEPTS, Sum.TURNS),
  /** Turns that were to be confirmed. */
  CONFIRMED("confirmed", "Confirmed", Sum.CONFIRMS, Sum.TURNS),
  /** Turns that were to be clarified. */
  CLARIFIED("clarified", "Clarified", Sum.CLARIFIES, Sum.TURNS),
  /** Turns that were rejected. */
  REJECTED("rejected", "Rejected", Sum.REJECTS, Sum.TURNS),
  /** The share of wrong frames that the confidences imply; it needs no references. */
  IMPLIED_ERRORS("impliedErrors", "Wrong, as confidences imply", Sum.DOUBT, Sum.TURNS),
  /** The share of wrong frames among accepted turns that the confidences imply. */
  IMPLIED_ACCEPTED_ERRORS(
      "impliedAcceptedErrors",
      "Wrong among accepted, as confidences imply",
      Sum.ACCEPTED_DOUBT,
      Sum.ACCEPTS);

  private final String key;
  private final String label;

  @SuppressWarnings("ImmutableEnumChecker") // each formula is a pure function
  private final ToDoubleFunction<Totals> formula;

  Measure(String key, String label, Sum part, Sum whole) {
    this(key, label, totals -> totals.percent(part, whole));
  }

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

  double of(Totals totals) {
    return formula.applyAsDouble(totals);
  }
}
