package dev.rehear.core.pipeline.detectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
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
    List<Plain> plain = Stream.generate(() -> Plain.random(n, random)).limit(n).toList();
    int[] before = random.ints(n, -20_000, 20_000).toArray();
    List<Integer> best =
        IntStream.range(0, n)
            .boxed()
            .sorted(Comparator.comparingInt(goal -> -before[goal]))
            .limit(3)
            .toList();
    double least =
        best.stream().mapToDouble(goal -> plain.get(goal).likeness(before)).min().orElseThrow();
    int[] after = before.clone();

    new ExemplarVote(plain.stream().map(Plain::packed).toList()).addTo(after, UNIT);

    for (int goal = 0; goal < n; goal++) {
      double gain = best.contains(goal) ? 16 * (plain.get(goal).likeness(before) - least) : 0;
      assertThat((double) UNIT * (after[goal] - before[goal])).isCloseTo(gain, within(0.3));
    }
  }

  /** Each example as a whole vector, which is 0 for the goals that are not kept. */
  private record Plain(List<double[]> examples, Exemplars packed) {
    static Plain random(int goals, Random random) {
      int[] kept = random.ints(1 + random.nextInt(goals), 0, goals).distinct().toArray();
      List<double[]> examples = new ArrayList<>();
      ByteArrayOutputStream levels = new ByteArrayOutputStream();
      for (int left = random.nextInt(Exemplars.MOST + 1); left > 0; left--) {
        double[] part = random.doubles(kept.length, -1, 1).toArray();
        double[] whole = new double[goals];
        for (int i = 0; i < kept.length; i++) {
          whole[kept[i]] = part[i] / length(part);
          levels.write((int) Math.round(Exemplars.LENGTH * whole[kept[i]]));
        }
        examples.add(whole);
      }
      return new Plain(examples, new Exemplars(kept, levels.toByteArray()));
    }

    double likeness(int[] scores) {
      double length = length(IntStream.of(scores).asDoubleStream().toArray());
      return examples.stream()
          .mapToDouble(e -> IntStream.range(0, e.length).mapToDouble(g -> e[g] * scores[g]).sum())
          .map(product -> product / length)
          .reduce(0, Math::max);
    }

    private static double length(double[] vector) {
      return Math.sqrt(Arrays.stream(vector).map(x -> x * x).sum());
    }
  }
}
