package dev.rehear.core.pipeline.detectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ExemplarVoteTest {
  private static final float UNIT = 0.001f;

  @Test
  void theGoalWithTheLikerExampleOvertakesANarrowLead() {
    int[] all = {0, 1, 2, 3};
    Exemplars none = new Exemplars(all, new byte[0]);
    Exemplars unlike = new Exemplars(all, new byte[] {110, -37, -37, -37});
    Exemplars like = new Exemplars(all, new byte[] {-37, 110, -37, -37, 60, 67, -63, -63});
    int[] scores = {5200, 4800, -5000, -5000};

    new ExemplarVote(List.of(unlike, like, none, none)).addTo(scores, UNIT);

    assertThat(scores[1]).isGreaterThan(scores[0]);
  }

  @Property(tries = 200, seed = "1")
  void agreesWithSortingAndCosines(@ForAll long seed, @ForAll @IntRange(min = 3, max = 60) int n) {
    Random random = new Random(seed);
    List<Exemplars> exemplars = Stream.generate(() -> exemplars(n, random)).limit(n).toList();
    int[] before = random.ints(n, -20_000, 20_000).toArray();
    List<Integer> best =
        IntStream.range(0, n)
            .boxed()
            .sorted(Comparator.comparingInt(goal -> -before[goal]))
            .limit(3)
            .toList();
    double least =
        best.stream().mapToDouble(goal -> cosine(exemplars.get(goal), before)).min().orElseThrow();
    int[] after = before.clone();

    new ExemplarVote(exemplars).addTo(after, UNIT);

    for (int goal = 0; goal < n; goal++) {
      double gain = best.contains(goal) ? 16 * (cosine(exemplars.get(goal), before) - least) : 0;
      assertThat((double) UNIT * (after[goal] - before[goal])).isCloseTo(gain, within(0.01));
    }
  }

  private static Exemplars exemplars(int goals, Random random) {
    int[] kept = random.ints(1 + random.nextInt(goals), 0, goals).distinct().toArray();
    byte[] levels = new byte[kept.length * random.nextInt(5)];
    random.nextBytes(levels);
    return new Exemplars(kept, levels);
  }

  private static double cosine(Exemplars exemplars, int[] scores) {
    int width = exemplars.goals().length;
    double[] products = new double[exemplars.levels().length / width];
    for (int at = 0; at < exemplars.levels().length; at++) {
      products[at / width] += exemplars.levels()[at] * scores[exemplars.goals()[at % width]];
    }
    double length = Math.sqrt(IntStream.of(scores).mapToDouble(s -> (double) s * s).sum());
    return Arrays.stream(products).reduce(0, Math::max) / Exemplars.UNIT / length;
  }
}
