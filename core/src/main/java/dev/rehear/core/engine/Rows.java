package dev.rehear.core.engine;

import dev.rehear.features.text.Capacity;
import java.util.List;

/**
 * A reusable table with one row of features for each candidate. NaN means unknown. A new row holds
 * stale values, so whoever adds one sets every column.
 */
public final class Rows {
  private final List<String> names;
  private final int stride;
  private float[] cells = new float[0];
  private float[] scratch = new float[0];
  private int size;
  private int cursor;

  public Rows(List<String> names) {
    this.names = List.copyOf(names);
    stride = Kernels.padded(names.size());
  }

  public List<String> names() {
    return names;
  }

  public int columns() {
    return names.size();
  }

  /** The distance between rows in {@link #cells}: the columns, padded to whole vectors. */
  public int stride() {
    return stride;
  }

  public int size() {
    return size;
  }

  /** Sets the number of rows. Kernels may read, and ignore, a few rows more. */
  public Rows resize(int rows) {
    size = rows;
    int needed = Kernels.paddedRows(rows) * stride;
    if (needed > cells.length) {
      cells = Capacity.ensure(cells, needed);
    }
    return this;
  }

  /** Row after row; valid until the next {@link #resize}. */
  public float[] cells() {
    return cells;
  }

  public float get(int row, int column) {
    return cells[row * stride + column];
  }

  public void set(int row, int column, float value) {
    cells[row * stride + column] = value;
  }

  /** Moves to a cell, from which {@link #put} goes on along the row. */
  public Rows at(int row, int column) {
    cursor = row * stride + column;
    return this;
  }

  public Rows put(float value) {
    cells[cursor++] = value;
    return this;
  }

  public Rows put(boolean value) {
    return put(value ? 1 : 0);
  }

  /** Working space for a scorer, which is shared and so has none of its own. */
  public float[] scratch(int length) {
    if (length > scratch.length) {
      scratch = Capacity.ensure(scratch, length);
    }
    return scratch;
  }
}
