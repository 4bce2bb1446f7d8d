package dev.rehear.cli.report;

import dev.rehear.Policy;
import dev.rehear.Reason;
import dev.rehear.Result;
import dev.rehear.training.Evaluation.Estimate;
import dev.rehear.training.Measure;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** How figures are written for people, on the page and on the terminal alike. */
public final class Figures {
  /** Stands for a figure that the turns do not define. */
  public static final String UNDEFINED = "–";

  private Figures() {}

  /** A number with so many decimals. */
  public static String decimal(double value, int decimals) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString()
        : UNDEFINED;
  }

  /** A whole number with its thousands set off. */
  public static String count(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** A number of things, such as {@code 1 turn} or {@code 3,934 turns}. */
  public static String count(long value, String noun) {
    return count(value) + " " + noun + (value == 1 ? "" : "s");
  }

  /** A size in kB or MB. */
  public static String size(long bytes) {
    return bytes < 1e6 ? decimal(bytes / 1e3, 0) + " kB" : decimal(bytes / 1e6, 1) + " MB";
  }

  /** A measure's value, without a unit. */
  public static String of(Measure measure, double value) {
    return decimal(value, measure.isPercentage() ? 1 : 3);
  }

  /** A difference in a measure, with its sign. */
  public static String signed(Measure measure, double difference) {
    return (difference >= 0 ? "+" : "") + of(measure, difference);
  }

  /** The two ends of a confidence interval. */
  public static String interval(Measure measure, Estimate estimate) {
    return Double.isNaN(estimate.low())
        ? UNDEFINED
        : of(measure, estimate.low()) + " to " + of(measure, estimate.high());
  }

  /** A result's action with its reason, such as {@code reject (no-input)}. */
  public static String action(Result result) {
    Reason reason = result.reason();
    return result.action().word() + (reason == null ? "" : " (" + reason.word() + ")");
  }

  /** A policy's thresholds in words. */
  public static String thresholds(Policy policy) {
    StringBuilder text = new StringBuilder("accept from " + decimal(policy.accept(), 3));
    policy.acceptForGoals().forEach((goal, p) -> text.append(" (goal " + goal + ": " + p + ")"));
    policy.acceptForConcepts().forEach((name, p) -> text.append(" (" + name + ": " + p + ")"));
    return text + ", confirm from " + decimal(policy.confirm(), 3);
  }

  /** Says in a word or two what a paired difference amounts to. */
  public static String verdict(Measure measure, Estimate difference) {
    if (!difference.excludesZero()) {
      return "within chance";
    }
    return (difference.low() > 0) == measure.higherIsBetter() ? "better" : "worse";
  }

  /** The same before the rival's name: "better than" or "within chance of". */
  public static String comparison(Measure measure, Estimate difference) {
    return verdict(measure, difference) + (difference.excludesZero() ? " than" : " of");
  }
}
