package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.features.measures.FastMath;

/** What the tagger of open values says of each frame as a whole. */
final class OpenSetColumns implements ColumnFiller {
  private final ClaimStage stage;
  private final Candidates candidates;

  OpenSetColumns(FrameProposer proposer) {
    stage = proposer.stage();
    candidates = proposer.candidates();
  }

  @Override
  public void fill(FeatureTable table) {
    TaggedClaims tagged = stage.tagged();
    for (int row = 0; tagged != null && row < table.rows(); row++) {
      float probability = tagged.probabilityOfSet(candidates.members(row), candidates.goal(row));
      table
          .row(row)
          .put(Column.OPEN_SET, FastMath.log(probability + OpenColumns.MARGIN))
          .put(Column.OPEN_SET_LOGIT, OpenColumns.logit(probability));
    }
  }
}
