package dev.rehear.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rehear.features.store.ModelInput;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MlpTest {
  private static final float UNKNOWN = 0.25f;
  private static final float LOW = -1;
  private static final float HIGH = 1.5f;

  @Property(seed = "1")
  void aStoredNetworkEqualsTheTextbookOne(@ForAll Random random) {
    int inputs = 1 + random.nextInt(40);
    int outputs = 1 + random.nextInt(3);
    int width = Kernels.BLOCK * (1 + random.nextInt(2));
    Mlp.Layer hidden = layer(random, inputs, width);
    Mlp.Layer output = layer(random, width, outputs);
    byte[] stored = Samples.bytes(network(inputs, hidden, output)::write);
    Rows rows = Samples.rows(random, inputs);
    float[] scores = new float[rows.size() * outputs];
    Mlp.read(new ModelInput(stored), inputs, outputs).score(rows, scores);
    for (int row = 0; row < rows.size(); row++) {
      for (int k = 0; k < outputs; k++) {
        double logit = output.bias()[k];
        for (int j = 0; j < width; j++) {
          logit += unit(hidden, j, rows, row) * output.weights()[k * width + j];
        }
        assertThat((double) scores[row * outputs + k]).isCloseTo(logit, within(1e-3));
      }
    }
  }

  @Property(seed = "2", tries = 2)
  void damageIsRefusedOrHarmless(@ForAll Random random) {
    Mlp mlp = network(2, layer(random, 2, Kernels.BLOCK), layer(random, Kernels.BLOCK, 1));
    Rows rows = Samples.rows(random, 2);
    assertThat(Samples.refusals(Samples.bytes(mlp::write), in -> Mlp.read(in, 2, 1), rows))
        .isPositive();
  }

  private static double unit(Mlp.Layer hidden, int unit, Rows rows, int row) {
    double sum = hidden.bias()[unit];
    for (int i = 0; i < rows.columns(); i++) {
      float x = rows.get(row, i);
      double input = Float.isNaN(x) ? UNKNOWN : Math.min(HIGH, Math.max(LOW, x));
      sum += input * hidden.weights()[i * hidden.bias().length + unit];
    }
    return Math.max(0, sum);
  }

  private static Mlp.Layer layer(Random random, int inputs, int units) {
    return new Mlp.Layer(
        Samples.gaussians(random, inputs * units), Samples.gaussians(random, units));
  }

  private static Mlp network(int inputs, Mlp.Layer hidden, Mlp.Layer output) {
    return new Mlp(
        filled(inputs, UNKNOWN), filled(inputs, LOW), filled(inputs, HIGH), hidden, output);
  }

  private static float[] filled(int length, float value) {
    float[] values = new float[length];
    Arrays.fill(values, value);
    return values;
  }
}
