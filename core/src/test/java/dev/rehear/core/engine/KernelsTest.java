package dev.rehear.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class KernelsTest {
  @Test
  void theTestsRunWithVectors() {
    assertThat(Kernels.best().vectorised()).as(Kernels.best().describe()).isTrue();
    assertThat(Kernels.plain().vectorised()).isFalse();
  }

  @Property(seed = "1")
  void boundsAgree(@ForAll Random random) {
    Rows rows = Samples.rows(random, 1 + random.nextInt(40));
    float[] unknown = Samples.gaussians(random, rows.stride());
    float[] low = new float[rows.stride()];
    float[] high = new float[rows.stride()];
    for (int c = 0; c < low.length; c++) {
      low[c] = unknown[c] - random.nextFloat();
      high[c] = unknown[c] + random.nextFloat();
    }
    assertAgreement(
        rows.size() * rows.stride(),
        (kernels, out) -> kernels.bound(rows.cells(), rows.size(), unknown, low, high, out));
  }

  @Property(seed = "9")
  void packedSumsAgree(@ForAll Random random) {
    int groups = 1 + random.nextInt(60);
    byte[] matrix = new byte[Integer.BYTES * (5 * groups + Kernels.LANES)];
    random.nextBytes(matrix);
    int[] chosen = random.ints(random.nextInt(30), 0, 5).toArray();
    int[] factors =
        random
            .ints(chosen.length, 0, Kernels.MOST_FACTORS / Math.max(1, chosen.length) + 1)
            .toArray();
    int run = Kernels.padded(groups);
    for (Kernels kernels : List.of(Kernels.plain(), Kernels.best())) {
      int[] before = random.ints(Integer.BYTES * run).toArray();
      int[] after = before.clone();
      kernels.addBytes(matrix, groups, chosen, factors, 0, chosen.length, after);
      for (int place = 0; place < Integer.BYTES * groups; place++) {
        int at = place % Integer.BYTES * run + place / Integer.BYTES;
        int expected = before[at];
        for (int i = 0; i < chosen.length; i++) {
          expected +=
              factors[i] * Byte.toUnsignedInt(matrix[Integer.BYTES * groups * chosen[i] + place]);
        }
        assertEquals(expected, after[at]);
      }
    }
  }

  @Property(seed = "2")
  void productsAgree(@ForAll Random random) {
    int rows = random.nextInt(14);
    int inputs = random.nextInt(40);
    int stride = inputs + random.nextInt(3);
    int width = Kernels.BLOCK * (1 + random.nextInt(3));
    float[] in = Samples.gaussians(random, Kernels.paddedRows(rows) * stride);
    float[] matrix = Samples.gaussians(random, inputs * width);
    float[] bias = Samples.gaussians(random, width);
    assertAgreement(
        5 + rows * width,
        (kernels, out) -> kernels.multiply(in, stride, rows, inputs, matrix, bias, out, 5));
  }

  @Property(seed = "3")
  void rowSumsAgree(@ForAll Random random) {
    int width = Kernels.BLOCK * (1 + random.nextInt(3));
    int count = random.nextInt(30);
    float[] matrix = Samples.gaussians(random, 10 * width);
    int[] chosen = random.ints(count, 0, 10).toArray();
    float[] scales = Samples.gaussians(random, count);
    assertAgreement(
        width, (kernels, out) -> kernels.sumRows(matrix, width, chosen, scales, count, out));
  }

  @Property(seed = "4")
  void rectifiedDotProductsAgree(@ForAll Random random) {
    int width = Kernels.BLOCK * (1 + random.nextInt(3));
    float[] sums = Samples.gaussians(random, 3 + width + Kernels.LANES);
    float[] weights = Samples.gaussians(random, 5 + width);
    assertAgreement(1, (kernels, out) -> out[0] = kernels.rectifiedDot(sums, 3, weights, 5, width));
  }

  /** Both versions write the same bits to the first cells of their output. */
  private static void assertAgreement(int cells, BiConsumer<Kernels, float[]> kernel) {
    float[] plain = new float[4096];
    float[] vector = new float[4096];
    kernel.accept(Kernels.plain(), plain);
    kernel.accept(Kernels.best(), vector);
    assertThat(Arrays.copyOf(vector, cells)).isEqualTo(Arrays.copyOf(plain, cells));
  }
}
