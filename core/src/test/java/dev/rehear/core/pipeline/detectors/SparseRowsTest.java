package dev.rehear.core.pipeline.detectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SparseRowsTest {
  private static final int ROWS = 20;

  @Property(seed = "1", tries = 100)
  void equalsThePlainSumWhereFewWeightsAreSet(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 900) int width) {
    Random random = new Random(seed);
    byte[] weights = new byte[ROWS * width];
    random.ints(10 * ROWS, 0, weights.length).forEach(at -> weights[at] = (byte) random.nextInt());
    int[] chosen = random.ints(12, 0, ROWS).toArray();
    int[] factors = random.ints(chosen.length, 0, 256).toArray();
    int[] expected = new int[width];
    for (int i = 0; i < chosen.length; i++) {
      for (int k = 0; k < width; k++) {
        expected[k] += factors[i] * weights[chosen[i] * width + k];
      }
    }

    ModelInput in = new ModelInput(stored(SparseRows.of(weights, width)));
    assertThat(in.readBoolean()).isTrue();
    SparseRows rows = SparseRows.read(in, ROWS, width);
    int[] sums = random.ints(rows.paddedWidth()).toArray();
    rows.sum(chosen, factors, chosen.length, sums);

    assertThat(Arrays.copyOf(sums, width)).isEqualTo(expected);
  }

  @Example
  void tenTimesTheOutputsTakeNoMoreRoomAndKeepTheLargestWeight() {
    byte[] wide = noise(3000);
    wide[2999] = Byte.MAX_VALUE;
    WeightRows rows = WeightRows.of(wide, 3000);
    int[] last = new int[1];
    rows.addEnd(0, 1, last);

    assertThat(last).containsExactly(Byte.MAX_VALUE);
    assertThat(stored(rows).length).isLessThan(2 * stored(WeightRows.of(noise(300), 300)).length);
  }

  private static byte[] noise(int width) {
    Random random = new Random(1);
    byte[] weights = new byte[ROWS * width];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (byte) (20 * random.nextGaussian());
    }
    return weights;
  }

  private static byte[] stored(WeightRows rows) {
    ModelOutput out = new ModelOutput();
    rows.write(out);
    return out.toByteArray();
  }
}
