package dev.rehear.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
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
    int width = 1 + random.nextInt(60);
    long[] matrix = random.longs(5L * width + Kernels.BLOCK).toArray();
    int[] chosen = random.ints(random.nextInt(30), 0, 5).toArray();
    int[] factors = random.ints(chosen.length, 0, 256).toArray();
    long[] plain = new long[width + Kernels.BLOCK];
    long[] best = random.longs(plain.length).toArray();
    Kernels.plain().sumPacked(matrix, width, chosen, factors, 0, chosen.length, plain);
    Kernels.best().sumPacked(matrix, width, chosen, factors, 0, chosen.length, best);
    assertThat(Arrays.copyOf(best, width)).isEqualTo(Arrays.copyOf(plain, width));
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
