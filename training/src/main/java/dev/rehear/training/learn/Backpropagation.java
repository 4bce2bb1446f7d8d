package dev.rehear.training.learn;

import dev.rehear.core.engine.Kernels;
import dev.rehear.core.engine.Mlp;
import dev.rehear.features.measures.FastMath;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** One run of {@link MlpTrainer}. Both large products of a step go through the serving kernels. */
final class Backpropagation {
  private static final Kernels KERNELS = Kernels.best();
  private static final int BATCH = 128;
  private static final int LEAST_STEPS = 600;
  private static final float PEAK_RATE = 0.012f;

  private final MlpTrainer settings;
  private final TrainingTable table;
  private final Random random;
  private final Standardiser standardiser;
  private final float[] cells;
  private final int columns;
  private final int width;
  private final int outputs;
  private final int capacity;
  private final Adam hiddenWeights;
  private final Adam hiddenBias;
  private final Adam outputWeights;
  private final Adam outputBias;

  private final IntArrayList batch = new IntArrayList();
  private final IntArrayList groupEnds = new IntArrayList();
  private final float[] inputs;
  private final float[] transposed;
  private final float[] sums;
  private final float[] errors;
  private final float[] hiddenErrors;
  private final float[] zeros;

  Backpropagation(MlpTrainer settings, TrainingTable table, long seed) {
    this.settings = settings;
    this.table = table;
    random = new Random(seed);
    standardiser = new Standardiser(table, settings.ignored());
    cells = standardiser.cells();
    columns = table.columns();
    width = Kernels.paddedWidth(settings.hidden());
    outputs = settings.outputs();
    int largestGroup =
        IntStream.range(0, table.groups())
            .map(g -> table.groupStart(g + 1) - table.groupStart(g))
            .max()
            .orElse(0);
    capacity = Kernels.paddedRows(BATCH + largestGroup);
    hiddenWeights = drawn(Kernels.paddedRows(columns) * width, columns);
    hiddenBias = new Adam(width);
    outputWeights = drawn(outputs * width, 4 * width);
    outputBias = new Adam(outputs);
    inputs = new float[capacity * columns];
    transposed = new float[capacity * Kernels.paddedRows(columns)];
    sums = new float[capacity * width + Kernels.LANES];
    errors = new float[capacity * outputs];
    hiddenErrors = new float[capacity * width];
    zeros = new float[width];
  }

  Mlp run() {
    int[] order = IntStream.range(0, table.groups()).toArray();
    long steps = Math.max(LEAST_STEPS, (long) settings.epochs() * table.size() / BATCH);
    float decay = Math.min(1, settings.decay() / (table.size() + 1));
    int next = order.length;
    for (long step = 0; step < steps && table.size() > 0; step++) {
      batch.clear();
      groupEnds.clear();
      while (batch.size() < BATCH) {
        if (next == order.length) {
          IntArrays.shuffle(order, random);
          next = 0;
        }
        take(order[next++]);
      }
      forward();
      backward();
      float progress = (step + 1f) / steps;
      float rate = PEAK_RATE * Math.min(20 * progress, 1 - progress);
      hiddenWeights.step(rate, decay);
      outputWeights.step(rate, decay);
      hiddenBias.step(rate, 0);
      outputBias.step(rate, 0);
    }
    return standardiser.restore(
        new Mlp.Layer(hiddenWeights.values, hiddenBias.values),
        new Mlp.Layer(outputWeights.values, outputBias.values));
  }

  private Adam drawn(int size, int fanIn) {
    Adam parameters = new Adam(size);
    for (int i = 0; i < size; i++) {
      parameters.values[i] = (float) (random.nextGaussian() / Math.sqrt(fanIn + 1.0));
    }
    return parameters;
  }

  private void take(int group) {
    for (int row = table.groupStart(group); row < table.groupStart(group + 1); row++) {
      int at = batch.size();
      System.arraycopy(cells, row * columns, inputs, at * columns, columns);
      for (int c = 0; c < columns; c++) {
        transposed[c * capacity + at] = cells[row * columns + c];
      }
      batch.add(row);
    }
    groupEnds.add(batch.size());
  }

  /** Leaves in {@code errors} each output's probability less its target. */
  private void forward() {
    KERNELS.multiply(
        inputs, columns, batch.size(), columns, hiddenWeights.values, hiddenBias.values, sums, 0);
    for (int r = 0; r < batch.size(); r++) {
      for (int k = 0; k < outputs; k++) {
        errors[r * outputs + k] =
            outputBias.values[k]
                + KERNELS.rectifiedDot(sums, r * width, outputWeights.values, k * width, width);
      }
    }
    for (int g = 0; g < groupEnds.size() && outputs == 1; g++) {
      FastMath.choice(errors, g == 0 ? 0 : groupEnds.getInt(g - 1), groupEnds.getInt(g));
    }
    for (int r = 0; r < batch.size(); r++) {
      int label = table.label(batch.getInt(r));
      if (outputs == 1) {
        errors[r] -= label;
      } else {
        FastMath.softmax(errors, r * outputs, (r + 1) * outputs);
        errors[r * outputs + label] -= 1;
      }
    }
  }

  private void backward() {
    Arrays.fill(hiddenErrors, 0);
    for (int r = 0; r < batch.size(); r++) {
      for (int k = 0; k < outputs; k++) {
        float error = errors[r * outputs + k];
        outputBias.gradient[k] += error;
        for (int j = 0; j < width; j++) {
          float sum = sums[r * width + j];
          float passed = error * (~Float.floatToRawIntBits(sum) >>> 31);
          float back = passed * outputWeights.values[k * width + j];
          outputWeights.gradient[k * width + j] += passed * sum;
          hiddenErrors[r * width + j] += back;
          hiddenBias.gradient[j] += back;
        }
      }
    }
    KERNELS.multiply(
        transposed,
        capacity,
        columns,
        batch.size(),
        hiddenErrors,
        zeros,
        hiddenWeights.gradient,
        0);
  }
}
