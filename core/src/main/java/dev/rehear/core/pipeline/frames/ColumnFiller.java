package dev.rehear.core.pipeline.frames;

/** Computes one group of {@link Column}s. Each belongs to one pipeline, and allocates nothing. */
interface ColumnFiller {
  /** Puts what it knows into every row. A cell that it leaves alone is unknown. */
  void fill(FeatureTable table);
}
