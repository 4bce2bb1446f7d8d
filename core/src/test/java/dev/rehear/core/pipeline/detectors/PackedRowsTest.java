package dev.rehear.core.pipeline.detectors;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PackedRowsTest {
  private static final int ROWS = 7;

  @Property(seed = "1")
  void equalsThePlainSumHoweverLarge(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 70) int width,
      @ForAll @IntRange(max = 300) int count,
      @ForAll @IntRange(min = 1, max = 256) int factorLimit) {
    Random random = new Random(seed);
    byte[] weights = new byte[ROWS * width];
    random.nextBytes(weights);
    int[] chosen = random.ints(count, 0, ROWS).toArray();
    int[] factors = random.ints(count, 0, factorLimit).toArray();
    int[] expected = new int[width];
    for (int i = 0; i < count; i++) {
      for (int k = 0; k < width; k++) {
        expected[k] += factors[i] * weights[chosen[i] * width + k];
      }
    }

    PackedRows rows = new PackedRows(weights, width);
    int[] sums = random.ints(rows.paddedWidth()).toArray();
    rows.sum(chosen, factors, count, sums);

    assertThat(Arrays.copyOf(sums, width)).isEqualTo(expected);
  }

  @Property(seed = "2")
  void theExtremeWeightsOverflowNoLane(
      @ForAll boolean negative, @ForAll @IntRange(max = 40) int count) {
    byte[] weights = new byte[ROWS];
    Arrays.fill(weights, negative ? Byte.MIN_VALUE : Byte.MAX_VALUE);
    int[] factors = new int[count];
    Arrays.fill(factors, 16);

    PackedRows rows = new PackedRows(weights, ROWS);
    int[] sums = new int[rows.paddedWidth()];
    rows.sum(new int[count], factors, count, sums);

    assertThat(Arrays.copyOf(sums, ROWS)).containsOnly(16 * count * weights[0]);
  }
}
