package dev.rehear.core.pipeline;

import dev.rehear.core.engine.Rows;
import java.util.List;

/** Describes each candidate by a row of named features. Each belongs to one pipeline. */
public interface Columns {
  List<String> names();

  /** Sets every cell of rows that have these columns; NaN for unknown. */
  void fill(Rows rows);
}
