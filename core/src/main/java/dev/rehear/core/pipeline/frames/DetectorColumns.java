package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.detectors.Detection;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.measures.FastMath;

/** What the detectors and the role model say of each claim, and of its rivals. */
final class DetectorColumns implements ColumnFiller {

  private static final float ABSENT = -8;

  private final Claims claims;
  private final Detection detection;
  private final float[] roleLogits;
  private final Schema schema;

  DetectorColumns(ClaimStage stage) {
    claims = stage.claims();
    detection = stage.detection();
    roleLogits = stage.roleLogits();
    schema = stage.evidence().schema();
  }

  @Override
  public void fill(FeatureTable table) {
    for (int claim = 0; claim < table.rows(); claim++) {
      int label = claims.label(claim);
      float otherLabel = ABSENT;
      float otherRole = ABSENT;
      float otherValue = ABSENT;
      for (int other = 0; other < table.rows(); other++) {
        if (claims.label(other) != label) {
          otherLabel = FastMath.max(otherLabel, detection.logit(claims.label(other)));
          if (claims.heardValue(other) == claims.heardValue(claim)) {
            otherRole = FastMath.max(otherRole, roleLogits[other]);
          }
        } else if (other != claim) {
          otherValue = FastMath.max(otherValue, roleLogits[other]);
        }
      }
      table
          .row(claim)
          .put(Column.DETECTOR_LOGIT, detection.logit(label))
          .put(Column.DETECTOR_MEANINGLESS, detection.meaninglessLogit())
          .put(Column.DETECTOR_BEST_OTHER, otherLabel)
          .put(Column.DETECTOR_SAID, schema.label(label).isSaid())
          .put(Column.ROLE_LOGIT, roleLogits[claim])
          .put(Column.ROLE_LEAD, roleLogits[claim] - otherRole)
          .put(Column.ROLE_VALUE_LEAD, roleLogits[claim] - otherValue);
    }
  }
}
