package dev.rehear.core.pipeline.detectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.ngrams.NgramBag;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class LinkTableTest {
  @Property(seed = "1")
  void equalsThePlainSum(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 20) int sources,
      @ForAll @IntRange(min = 1, max = 600) int targets) {
    Random random = new Random(seed);
    LinkTable table = new LinkTable(sources);
    int[] factors = random.ints(sources, 0, NgramBag.WHOLE + 1).toArray();
    int[] expected = new int[LinkTable.room(targets)];
    for (int source = 0; source < sources; source++) {
      for (int link = random.nextInt(LinkTable.WIDTH + 1) - 1; link >= 0; link--) {
        int target = random.nextInt(targets);
        int steps = random.nextInt(Short.MIN_VALUE, Short.MAX_VALUE);
        table.set(source, link, target, steps * LinkTable.STEP);
        expected[target] += factors[source] * steps;
      }
    }

    int[] sums = new int[expected.length];
    for (int source = 0; source < sources; source++) {
      table.follow(source, factors[source], sums);
    }

    assertThat(sums).isEqualTo(expected);
  }
}
