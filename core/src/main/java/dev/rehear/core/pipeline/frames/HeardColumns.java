package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;

/** Columns about each claim's value, which are all unknown where that is fixed. */
abstract class HeardColumns implements ColumnFiller {
  private final Claims claims;
  private final HeardValues values;

  HeardColumns(ClaimStage stage) {
    claims = stage.claims();
    values = stage.evidence().values();
  }

  @Override
  public final void fill(FeatureTable table) {
    for (int claim = 0; claim < table.rows(); claim++) {
      if (claims.heardValue(claim) != Claims.NO_VALUE) {
        put(table.row(claim), claims.label(claim), values.get(claims.heardValue(claim)));
      }
    }
  }

  /** Puts the cells of one claim. */
  abstract void put(FeatureTable table, int label, HeardValue value);
}
