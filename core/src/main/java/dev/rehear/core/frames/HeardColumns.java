package dev.rehear.core.frames;

import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Columns;
import dev.rehear.core.scoring.Rows;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;

/** Columns about each claim's value, which are all unknown where that is fixed. */
abstract class HeardColumns implements Columns {
  private final Claims claims;
  private final HeardValues values;

  HeardColumns(Claims claims, HeardValues values) {
    this.claims = claims;
    this.values = values;
  }

  @Override
  public final void fill(Rows rows, int firstColumn) {
    for (int claim = 0; claim < rows.size(); claim++) {
      rows.at(claim, firstColumn);
      if (claims.heardValue(claim) == Claims.NO_VALUE) {
        rows.putUnknown(names().size());
      } else {
        put(rows, claims.label(claim), values.get(claims.heardValue(claim)));
      }
    }
  }

  /** Puts the cells of one claim. */
  abstract void put(Rows rows, int label, HeardValue value);
}
