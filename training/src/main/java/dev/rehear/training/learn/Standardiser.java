package dev.rehear.training.learn;

import dev.rehear.core.engine.Mlp;
import java.util.Arrays;
import java.util.Set;

/** Brings a table's columns to mean 0 and deviation 1 for training, and a network back again. */
final class Standardiser {
  private final TrainingTable table;
  private final float[] mean;
  private final float[] scale;
  private final float[] low;
  private final float[] high;

  /** Columns named in {@code ignored} are treated as never known. */
  Standardiser(TrainingTable table, Set<String> ignored) {
    this.table = table;
    mean = new float[table.columns()];
    scale = new float[table.columns()];
    low = new float[table.columns()];
    high = new float[table.columns()];
    for (int c = 0; c < table.columns(); c++) {
      if (!ignored.contains(table.names().get(c))) {
        measure(c);
      }
    }
  }

  /** All rows, standardised, with 0 for what is unknown. */
  float[] cells() {
    int columns = table.columns();
    float[] cells = new float[table.size() * columns];
    for (int row = 0; row < table.size(); row++) {
      for (int c = 0; c < columns; c++) {
        float x = table.get(row, c);
        cells[row * columns + c] = Float.isFinite(x) ? (x - mean[c]) * scale[c] : 0;
      }
    }
    return cells;
  }

  /** The network that gives raw rows what these layers give standardised ones. */
  Mlp restore(Mlp.Layer hidden, Mlp.Layer output) {
    int width = hidden.bias().length;
    float[] weights = Arrays.copyOf(hidden.weights(), table.columns() * width);
    float[] bias = hidden.bias().clone();
    for (int i = 0; i < weights.length; i++) {
      weights[i] *= scale[i / width];
      bias[i % width] -= weights[i] * mean[i / width];
    }
    return new Mlp(mean, low, high, new Mlp.Layer(weights, bias), output);
  }

  private void measure(int column) {
    double sum = 0;
    double squares = 0;
    int count = 0;
    for (int row = 0; row < table.size(); row++) {
      float x = table.get(row, column);
      if (Float.isFinite(x)) {
        low[column] = count == 0 || x < low[column] ? x : low[column];
        high[column] = count == 0 || x > high[column] ? x : high[column];
        sum += x;
        squares += (double) x * x;
        count++;
      }
    }
    if (high[column] - low[column] > 1e-4) {
      double deviation = Math.sqrt(Math.max(0, squares / count - sum * sum / count / count));
      // A column that is nearly always the same would otherwise swamp the rest where it differs.
      scale[column] = (float) (1 / Math.max(deviation, (high[column] - low[column]) / 8));
    }
    mean[column] = count == 0 ? 0 : (float) (sum / count);
  }
}
