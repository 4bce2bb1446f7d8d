package dev.rehear.training.learn;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.floats.FloatArrays;
import java.util.Arrays;
import java.util.Set;

/**
 * A table with each column cut at a few thresholds, so that a tree finds its best question from a
 * histogram. A cell's bin is the number of its column's thresholds that it is above.
 */
final class Bins {
  /** The most bins that a column has. */
  static final int MOST = 64;

  /** Parts unknown values, which are above nothing, from all the others. */
  private static final float KNOWN = -Float.MAX_VALUE;

  private final float[][] thresholds;
  private final byte[][] bins;

  /** Columns named in {@code ignored} get no thresholds. */
  Bins(TrainingTable table, Set<String> ignored) {
    thresholds = new float[table.columns()][];
    bins = new byte[table.columns()][table.size()];
    for (int column = 0; column < table.columns(); column++) {
      boolean used = !ignored.contains(table.names().get(column));
      thresholds[column] = used ? cut(table, column) : new float[0];
      for (int row = 0; row < table.size(); row++) {
        bins[column][row] = (byte) bin(thresholds[column], table.get(row, column));
      }
    }
  }

  /** A column's thresholds, ascending. Bins up to {@code i} are not above threshold {@code i}. */
  float[] thresholds(int column) {
    return thresholds[column];
  }

  /** Each row's bin in a column. */
  byte[] column(int column) {
    return bins[column];
  }

  private static int bin(float[] thresholds, float value) {
    int found = Float.isNaN(value) ? 0 : Arrays.binarySearch(thresholds, value + 0f);
    return found < 0 ? -found - 1 : found;
  }

  /** Cuts between every two values if there are few, and otherwise into even shares of the rows. */
  private static float[] cut(TrainingTable table, int column) {
    FloatArrayList known = new FloatArrayList(table.size());
    for (int row = 0; row < table.size(); row++) {
      if (table.get(row, column) > KNOWN) {
        known.add(table.get(row, column));
      }
    }
    float[] values = known.toFloatArray();
    FloatArrays.unstableSort(values);
    FloatArrayList cuts = new FloatArrayList();
    if (values.length < table.size()) {
      cuts.add(KNOWN);
    }
    int gaps = 0;
    for (int i = 1; i < values.length; i++) {
      gaps += values[i - 1] < values[i] ? 1 : 0;
    }
    for (int i = 1, start = 0; i < values.length && cuts.size() < MOST - 1; i++) {
      if (values[i - 1] < values[i]) {
        int binsLeft = MOST - cuts.size();
        if (gaps < binsLeft || i - start >= (values.length - start) / binsLeft) {
          cuts.add(between(values[i - 1], values[i]));
          start = i;
        }
        gaps--;
      }
    }
    return cuts.toFloatArray();
  }

  /** A finite number that only the higher is above. Adding 0 turns -0 into 0, for searching. */
  private static float between(float low, float high) {
    float middle = (float) (((double) low + high) / 2);
    return (middle < high ? middle : low) + 0f;
  }
}
