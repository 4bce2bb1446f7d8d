package dev.rehear.training;

import dev.rehear.Action;
import dev.rehear.Result;
import java.util.List;

/** The sums from which every {@link Measure} follows. Totals add up, which resampling needs. */
final class Totals {
  enum Sum {
    // Over all turns.
    TURNS,
    ACCEPTS,
    CONFIRMS,
    CLARIFIES,
    REJECTS,
    DOUBT,
    ACCEPTED_DOUBT,
    WORDS,
    WORD_ERRORS,

    // Over turns with a reference.
    LABELLED,
    RIGHT,
    RIGHT_GOALS,
    LABELLED_ACCEPTS,
    WRONG_ACCEPTS,
    EXPECTED,
    FOUND,
    MATCHED,
    ERRORS,
    VALUES,
    MATCHED_VALUES,
    KEPT_EXPECTED,
    KEPT_ERRORS
  }

  private static final int SUMS = Sum.values().length;

  final CalibrationBins frames = new CalibrationBins();
  final CalibrationBins concepts = new CalibrationBins();
  private final double[] sums = new double[SUMS];

  /** The totals of some parts, each as often as it is chosen. */
  static Totals sum(List<Totals> parts, int[] chosen) {
    Totals sum = new Totals();
    for (int part : chosen) {
      sum.add(parts.get(part));
    }
    return sum;
  }

  /** One sum as a percentage of another; NaN if that is 0. */
  double percent(Sum part, Sum whole) {
    return percent(get(part), get(whole));
  }

  double f1() {
    return percent(2 * get(Sum.MATCHED), get(Sum.EXPECTED) + get(Sum.FOUND));
  }

  private void add(Totals other) {
    frames.add(other.frames);
    concepts.add(other.concepts);
    for (int i = 0; i < SUMS; i++) {
      sums[i] += other.sums[i];
    }
  }

  /** Adds a turn; {@code kept} says whether it survives the rejection of the least sure 8%. */
  void add(Outcome outcome, boolean kept) {
    Result result = outcome.result();
    double doubt = 1 - result.confidence();
    plus(Sum.TURNS, 1);
    plus(Sum.DOUBT, doubt);
    switch (result.action()) {
      case ACCEPT -> {
        plus(Sum.ACCEPTS, 1);
        plus(Sum.ACCEPTED_DOUBT, doubt);
      }
      case CONFIRM -> plus(Sum.CONFIRMS, 1);
      case CLARIFY -> plus(Sum.CLARIFIES, 1);
      case REJECT -> plus(Sum.REJECTS, 1);
    }
    plus(Sum.WORDS, outcome.wordErrors().words());
    plus(Sum.WORD_ERRORS, outcome.wordErrors().errors());
    if (outcome.isLabelled()) {
      addLabelled(outcome.match(), result, kept);
    }
  }

  private void addLabelled(FrameMatch match, Result result, boolean kept) {
    plus(Sum.LABELLED, 1);
    plus(Sum.RIGHT, match.isExact() ? 1 : 0);
    plus(Sum.RIGHT_GOALS, match.sameGoal() ? 1 : 0);
    if (result.action() == Action.ACCEPT) {
      plus(Sum.LABELLED_ACCEPTS, 1);
      plus(Sum.WRONG_ACCEPTS, match.isExact() ? 0 : 1);
    }
    plus(Sum.EXPECTED, match.expected());
    plus(Sum.MATCHED, match.matched());
    plus(Sum.FOUND, match.matched() + match.extra().size());
    plus(Sum.ERRORS, match.errors());
    plus(Sum.VALUES, match.values());
    plus(Sum.MATCHED_VALUES, match.matchedValues());
    if (kept) {
      plus(Sum.KEPT_EXPECTED, match.expected());
      plus(Sum.KEPT_ERRORS, match.errors());
    }
    frames.add(result.confidence(), match.isExact());
    for (Result.Item item : result.concepts()) {
      concepts.add(item.confidence(), !match.extra().contains(item.concept()));
    }
  }

  @SuppressWarnings("EnumOrdinal")
  double get(Sum sum) {
    return sums[sum.ordinal()];
  }

  @SuppressWarnings("EnumOrdinal")
  private void plus(Sum sum, double amount) {
    sums[sum.ordinal()] += amount;
  }

  private static double percent(double part, double whole) {
    return whole == 0 ? Double.NaN : 100 * part / whole;
  }
}
