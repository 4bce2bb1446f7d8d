package dev.rehear.training.learn;

import dev.rehear.core.engine.Rows;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Training rows with a label each, in groups. A group is the candidates of one turn where they
 * exclude each other, and otherwise a single row.
 */
public final class TrainingTable {
  private final List<String> names;
  private final FloatArrayList cells = new FloatArrayList();
  private final IntArrayList labels = new IntArrayList();
  private final IntArrayList groupStarts = new IntArrayList();

  public TrainingTable(List<String> names) {
    this.names = List.copyOf(names);
  }

  /** The rows of all the tables, which have the same columns, in order. */
  public static TrainingTable concat(List<TrainingTable> tables) {
    TrainingTable all = new TrainingTable(tables.get(0).names);
    all.cells.ensureCapacity(tables.stream().mapToInt(table -> table.cells.size()).sum());
    for (TrainingTable table : tables) {
      int offset = all.size();
      table.groupStarts.forEach(start -> all.groupStarts.add(offset + start));
      all.cells.addAll(table.cells);
      all.labels.addAll(table.labels);
    }
    return all;
  }

  /** The same for one of the tables that each part holds. */
  public static <P> TrainingTable concat(List<P> parts, Function<P, TrainingTable> table) {
    return concat(parts.stream().map(table).toList());
  }

  /** Adds a row as a group of its own. The label is 1 or 0 for right or wrong, or a class. */
  public void add(int label, float... row) {
    groupStarts.add(size());
    append(label, row, 0);
  }

  /** Adds one of the serving code's rows as a group of its own. */
  public void add(int label, Rows rows, int row) {
    groupStarts.add(size());
    append(label, rows.cells(), row * rows.stride());
  }

  /** Adds all the rows as one group, of which the given one is right, or none for -1. */
  public void addGroup(Rows rows, int right) {
    groupStarts.add(size());
    for (int row = 0; row < rows.size(); row++) {
      append(row == right ? 1 : 0, rows.cells(), row * rows.stride());
    }
  }

  public List<String> names() {
    return names;
  }

  public int columns() {
    return names.size();
  }

  public int size() {
    return labels.size();
  }

  public float get(int row, int column) {
    return cells.getFloat(row * columns() + column);
  }

  public int label(int row) {
    return labels.getInt(row);
  }

  public int groups() {
    return groupStarts.size();
  }

  /** The first row of a group; for {@link #groups} itself, the number of rows. */
  public int groupStart(int group) {
    return group < groups() ? groupStarts.getInt(group) : size();
  }

  private void append(int label, float[] source, int from) {
    cells.addElements(cells.size(), source, from, columns());
    labels.add(label);
  }
}
