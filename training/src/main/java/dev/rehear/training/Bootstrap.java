package dev.rehear.training;

import dev.rehear.Turn;
import dev.rehear.training.Evaluation.Estimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Resamples turns with replacement. One speaker's or one call's errors go together, so whole groups
 * are drawn. The draws depend only on the turns, which pairs those of two models.
 */
final class Bootstrap {
  private static final int DRAWS = 1000;
  private static final long SEED = 1;

  /** The share of the draws that lies beyond each end of an interval. */
  private static final double TAIL = 0.025;

  /** With fewer groups than this, a resample has too few ways to differ. */
  private static final int FEWEST_GROUPS = 10;

  /** Groups beyond this are pooled: pools of independent groups are independent too. */
  private static final int MOST_POOLS = 2000;

  private final int[] poolOfTurn;
  private final int pools;

  Bootstrap(List<Turn> turns) {
    int[] groups = TurnGroups.of(turns, FEWEST_GROUPS);
    pools = Math.min(MOST_POOLS, TurnGroups.count(groups));
    poolOfTurn = Arrays.stream(groups).map(group -> group % pools).toArray();
  }

  int pools() {
    return pools;
  }

  int poolOf(int turn) {
    return poolOfTurn[turn];
  }

  /** Something measured on each resample, which is given as the pools drawn, repeats and all. */
  <T> List<T> resample(Function<int[], T> measure) {
    SplittableRandom random = new SplittableRandom(SEED);
    List<T> draws = new ArrayList<>(DRAWS);
    int[] drawn = new int[pools];
    while (draws.size() < DRAWS) {
      Arrays.setAll(drawn, i -> random.nextInt(pools));
      draws.add(measure.apply(drawn));
    }
    return draws;
  }

  /** The middle 95% of a figure over the draws in which it is defined. */
  static Estimate estimate(double value, IntToDoubleFunction ofDraw) {
    double[] sorted =
        IntStream.range(0, DRAWS).mapToDouble(ofDraw).filter(Double::isFinite).sorted().toArray();
    if (sorted.length == 0) {
      return new Estimate(value, Double.NaN, Double.NaN);
    }
    int tail = (int) (sorted.length * TAIL);
    return new Estimate(value, sorted[tail], sorted[sorted.length - 1 - tail]);
  }

  /**
   * The same for a percentage of wrong turns. Where none is wrong no resample has one either, so
   * the upper end is then the binomial's.
   */
  static Estimate estimateErrors(double percent, double turns, IntToDoubleFunction ofDraw) {
    return percent == 0
        ? new Estimate(0, 0, 100 * (1 - StrictMath.pow(TAIL, 1 / turns)))
        : estimate(percent, ofDraw);
  }
}
