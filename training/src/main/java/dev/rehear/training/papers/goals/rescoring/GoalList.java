package dev.rehear.training.papers.goals.rescoring;

import dev.rehear.core.engine.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One turn's N best goals, as the rows that a rescorer sees.
 *
 * @param right the row of the reference's goal, or {@link #ABSENT}
 */
@SuppressWarnings("ArrayRecordComponent")
public record GoalList(float[][] rows, int right) {
  public static final int ABSENT = -1;

  /** Copies the rows. */
  public static GoalList of(Rows rows, int right) {
    float[][] copy = new float[rows.size()][];
    Arrays.setAll(
        copy,
        r ->
            Arrays.copyOfRange(
                rows.cells(), r * rows.stride(), r * rows.stride() + rows.columns()));
    return new GoalList(copy, right);
  }

  /** At most so many of the lists, evenly spread. */
  static List<GoalList> sample(List<GoalList> lists, int most) {
    int count = Math.min(most, lists.size());
    return IntStream.range(0, count)
        .mapToObj(i -> lists.get((int) ((long) i * lists.size() / count)))
        .toList();
  }

  /** The same with only these columns. */
  public GoalList keep(int[] columns) {
    float[][] kept = new float[rows.length][columns.length];
    for (int row = 0; row < rows.length; row++) {
      for (int c = 0; c < columns.length; c++) {
        kept[row][c] = rows[row][columns[c]];
      }
    }
    return new GoalList(kept, right);
  }

  boolean hasRight() {
    return right != ABSENT;
  }

  Rows copyTo(Rows into) {
    into.resize(rows.length);
    for (int row = 0; row < rows.length; row++) {
      System.arraycopy(rows[row], 0, into.cells(), row * into.stride(), into.columns());
    }
    return into;
  }
}
