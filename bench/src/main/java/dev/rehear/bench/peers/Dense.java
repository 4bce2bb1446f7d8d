package dev.rehear.bench.peers;

import dev.rehear.core.engine.Rows;
import java.util.stream.IntStream;

/** Rows without padding, as other libraries take them. */
final class Dense {
  private Dense() {}

  static float[] cells(Rows rows) {
    float[] cells = new float[rows.size() * rows.columns()];
    for (int row = 0; row < rows.size(); row++) {
      System.arraycopy(row(rows, row), 0, cells, row * rows.columns(), rows.columns());
    }
    return cells;
  }

  static float[][] rows(Rows rows) {
    return IntStream.range(0, rows.size()).mapToObj(row -> row(rows, row)).toArray(float[][]::new);
  }

  private static float[] row(Rows rows, int row) {
    float[] cells = new float[rows.columns()];
    System.arraycopy(rows.cells(), row * rows.stride(), cells, 0, cells.length);
    return cells;
  }
}
