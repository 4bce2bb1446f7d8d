package dev.rehear.core.pipeline.frames;

import dev.rehear.core.engine.Rows;
import dev.rehear.core.pipeline.Columns;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** The columns that a model names, in its order. Only the groups that it uses are computed. */
@SuppressWarnings("EnumOrdinal") // A column's ordinal is its place in a flat array.
final class FeatureTable implements Columns {
  private static final int ABSENT = -1;

  private final List<String> names;
  private final int[] places = new int[Column.values().length];
  private final ColumnFiller[] fillers;
  private float[] cells = new float[0];
  private int rows;
  private int stride;
  private int rowStart;

  private FeatureTable(List<Column> columns, Function<Column.Group, ColumnFiller> binder) {
    names = Column.names(columns);
    Arrays.fill(places, ABSENT);
    for (int place = 0; place < columns.size(); place++) {
      places[columns.get(place).ordinal()] = place;
    }
    fillers =
        columns.stream().map(Column::group).distinct().map(binder).toArray(ColumnFiller[]::new);
  }

  static FeatureTable ofClaims(List<Column> columns, ClaimStage stage) {
    return new FeatureTable(columns, group -> Objects.requireNonNull(group.ofClaims).apply(stage));
  }

  static FeatureTable ofFrames(List<Column> columns, FrameProposer proposer) {
    return new FeatureTable(
        columns, group -> Objects.requireNonNull(group.ofFrames).apply(proposer));
  }

  @Override
  public List<String> names() {
    return names;
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public void fill(Rows into) {
    if (cells != into.cells()) { // spares the collector's write barrier
      cells = into.cells();
    }
    rows = into.size();
    stride = into.stride();
    Arrays.fill(cells, 0, rows * stride, Float.NaN);
    for (ColumnFiller filler : fillers) {
      filler.fill(this);
    }
  }

  int rows() {
    return rows;
  }

  /** Turns to the row that {@link #put} fills. */
  FeatureTable row(int row) {
    rowStart = row * stride;
    return this;
  }

  FeatureTable put(Column column, float value) {
    int place = places[column.ordinal()];
    if (place != ABSENT) {
      cells[rowStart + place] = value;
    }
    return this;
  }

  FeatureTable put(Column column, boolean value) {
    return put(column, value ? 1 : 0);
  }
}
