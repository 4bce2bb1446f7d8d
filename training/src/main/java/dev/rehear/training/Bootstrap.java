package dev.rehear.training;

import dev.rehear.Turn;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Resamples turns with replacement. One speaker's or one call's errors go together, so whole groups
 * are drawn. The draws depend only on the turns, which pairs those of two models.
 */
final class Bootstrap {
  static final int DRAWS = 1000;

  private static final long SEED = 1;

  /** With fewer groups than this, a resample has too few ways to differ. */
  private static final int FEWEST_GROUPS = 10;

  /** Groups beyond this are pooled: pools of independent groups are independent too. */
  private static final int MOST_GROUPS = 2000;

  private Bootstrap() {}

  /**
   * The totals of {@link #DRAWS} resamples; {@code adder} adds the turn of an index to some totals.
   */
  static List<Totals> resample(List<Turn> turns, ObjIntConsumer<Totals> adder) {
    int[] groups = groups(turns);
    int size = Math.min(MOST_GROUPS, count(groups));
    List<Totals> pools = Stream.generate(Totals::new).limit(size).toList();
    for (int turn = 0; turn < groups.length; turn++) {
      adder.accept(pools.get(groups[turn] % size), turn);
    }
    SplittableRandom random = new SplittableRandom(SEED);
    Totals[] draws = new Totals[DRAWS];
    for (int draw = 0; draw < DRAWS; draw++) {
      draws[draw] = new Totals();
      for (int i = 0; i < size; i++) {
        draws[draw].add(pools.get(random.nextInt(size)));
      }
    }
    return List.of(draws);
  }

  /** The middle 95% of a figure over the draws in which it is defined. */
  static Evaluation.Estimate estimate(double value, IntToDoubleFunction ofDraw) {
    double[] sorted =
        IntStream.range(0, DRAWS).mapToDouble(ofDraw).filter(Double::isFinite).sorted().toArray();
    if (sorted.length == 0) {
      return new Evaluation.Estimate(value, Double.NaN, Double.NaN);
    }
    int tail = sorted.length / 40;
    return new Evaluation.Estimate(value, sorted[tail], sorted[sorted.length - 1 - tail]);
  }

  private static int[] groups(List<Turn> turns) {
    int[] groups = groups(turns, turn -> turn.speaker() == null ? turn.dialogue() : turn.speaker());
    if (count(groups) < FEWEST_GROUPS) {
      groups = groups(turns, Turn::dialogue);
    }
    return count(groups) < FEWEST_GROUPS ? IntStream.range(0, turns.size()).toArray() : groups;
  }

  private static int[] groups(List<Turn> turns, Function<Turn, @Nullable String> name) {
    Map<Object, Integer> numbers = new HashMap<>();
    int[] groups = new int[turns.size()];
    for (int turn = 0; turn < groups.length; turn++) {
      String group = name.apply(turns.get(turn));
      groups[turn] = numbers.computeIfAbsent(group == null ? turn : group, key -> numbers.size());
    }
    return groups;
  }

  private static int count(int[] groups) {
    return Arrays.stream(groups).max().orElse(-1) + 1;
  }
}
