package dev.rehear.core.pipeline.frames;

import dev.rehear.features.evidence.Evidence;

/** How sure the recognizer was of the list as a whole. The same in every row. */
final class ListColumns implements ColumnFiller {

  private final Evidence evidence;

  ListColumns(Evidence evidence) {
    this.evidence = evidence;
  }

  @Override
  public void fill(FeatureTable table) {
    float size = 1f / evidence.words().hypotheses();
    float words = (float) Math.sqrt(evidence.words().size() * size);
    for (int row = 0; row < table.rows(); row++) {
      table
          .row(row)
          .put(Column.LIST_TOP_WEIGHT, evidence.weight(0))
          .put(Column.LIST_SCORED, evidence.isScored())
          .put(Column.LIST_NETWORK, evidence.hasNetwork())
          .put(Column.LIST_SIZE, size)
          .put(Column.LIST_WORDS, words)
          .put(Column.CONFIDENCE_TOP, (float) evidence.list().confidence(0));
    }
  }
}
