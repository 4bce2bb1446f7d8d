package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.values.HeardValues;
import dev.rehear.features.values.open.OpenSpan;

/** What the tagger of open values says of each claim. All unknown for a label that is not open. */
final class OpenColumns implements ColumnFiller {
  /** Keeps a probability's log within what the tagger's search can tell apart. */
  static final float MARGIN = 0.003f;

  private final ClaimStage stage;
  private final Claims claims;
  private final HeardValues values;

  OpenColumns(ClaimStage stage) {
    this.stage = stage;
    claims = stage.claims();
    values = stage.evidence().values();
  }

  @Override
  public void fill(FeatureTable table) {
    TaggedClaims tagged = stage.tagged();
    for (long rest = tagged == null ? 0 : tagged.all();
        tagged != null && rest != 0;
        rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      table
          .row(claim)
          .put(Column.OPEN_LOGIT, logit(tagged.probability(claim)))
          .put(Column.OPEN_RIVAL, rival(tagged, claim))
          .put(Column.OPEN_GOAL, tagged.goalLogProbability())
          .put(Column.OPEN_UNLISTED, values.get(claims.heardValue(claim)).isOpen());
      OpenSpan span = tagged.span(claim);
      if (span != null) {
        table
            .put(Column.OPEN_HEARD_LOGIT, logit(FastMath.min(1, span.probabilityWhereHeard())))
            .put(Column.OPEN_FAMILIAR, span.isFamiliar())
            .put(Column.OPEN_KNOWN, span.knownShare());
      }
    }
  }

  private float rival(TaggedClaims tagged, int claim) {
    float rival = 0;
    for (long rest = tagged.all() & ~(1L << claim); rest != 0; rest &= rest - 1) {
      int other = Long.numberOfTrailingZeros(rest);
      if (claims.label(other) == claims.label(claim)) {
        rival = FastMath.max(rival, tagged.probability(other));
      }
    }
    return rival;
  }

  static float logit(float probability) {
    return FastMath.log((probability + MARGIN) / (1 - probability + MARGIN));
  }
}
