package dev.rehear.cli.report;

import dev.rehear.training.Evaluation;
import dev.rehear.training.Measure;
import java.util.EnumSet;
import java.util.Set;

/**
 * One row of a comparison.
 *
 * @param name of the model or method
 * @param evaluation how it did
 * @param role what it stands for
 * @param micros its mean time for a list, or NaN if it was not timed
 * @param bytes its model's size, if it was timed
 */
public record Entry(String name, Evaluation evaluation, Role role, double micros, long bytes) {

  /** What an entry stands for. */
  public enum Role {
    MODEL,
    TOP_HYPOTHESIS,
    BASELINE,
    /** The best possible choice, which has no confidence of its own. */
    CEILING
  }

  private static final Set<Measure> WITHOUT_CONFIDENCE =
      EnumSet.of(
          Measure.F1,
          Measure.ACCURACY,
          Measure.GOAL_ACCURACY,
          Measure.UER,
          Measure.VALUE_ACCURACY,
          Measure.PRECISION,
          Measure.RECALL,
          Measure.WER);

  /** A model that was not timed. */
  public static Entry of(String name, Evaluation evaluation) {
    return new Entry(name, evaluation, Role.MODEL, Double.NaN, 0);
  }

  /** A model that was given only the first hypotheses. */
  public static Entry ofTopHypotheses(Evaluation evaluation) {
    return new Entry("top hypothesis", evaluation, Role.TOP_HYPOTHESIS, Double.NaN, 0);
  }

  /** An older model, under the name of its file. */
  public static Entry baseline(String file, Evaluation evaluation) {
    return new Entry(file, evaluation, Role.BASELINE, Double.NaN, 0);
  }

  /** The best choice among the candidates of an evaluated model. */
  public static Entry ceilingOf(Evaluation evaluation) {
    return new Entry("best possible choice", evaluation.bestChoice(), Role.CEILING, Double.NaN, 0);
  }

  /** A measure's value, or NaN if it means nothing here. */
  public double get(Measure measure) {
    return role == Role.CEILING && !WITHOUT_CONFIDENCE.contains(measure)
        ? Double.NaN
        : evaluation.get(measure);
  }

  /** A measure's value as text. */
  public String text(Measure measure) {
    return Figures.of(measure, get(measure));
  }

  /** A measure's 95% interval as text, or {@code ""} if it has no value. */
  public String interval(Measure measure) {
    return Double.isNaN(get(measure))
        ? ""
        : Figures.interval(measure, evaluation.estimate(measure));
  }

  /** Its name in a table or a legend. */
  String label() {
    return role == Role.BASELINE ? name + " (baseline)" : name;
  }

  /** Its name in a sentence. */
  String reference() {
    return switch (role) {
      case MODEL -> name;
      case BASELINE -> "the baseline";
      case TOP_HYPOTHESIS, CEILING -> "the " + name;
    };
  }

  boolean isTimed() {
    return !Double.isNaN(micros);
  }
}
