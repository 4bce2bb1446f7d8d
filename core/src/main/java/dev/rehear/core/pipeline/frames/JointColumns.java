package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.detectors.Detection;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.measures.FastMath;

/** What the earlier stages say of each frame as a whole. */
final class JointColumns implements ColumnFiller {

  private static final float CERTAIN = 7;

  private final Candidates candidates;
  private final Claims claims;
  private final FrameProposer proposer;

  JointColumns(FrameProposer proposer) {
    candidates = proposer.candidates();
    this.proposer = proposer;
    claims = candidates.claims();
  }

  @Override
  public void fill(FeatureTable table) {
    float unclaimed = proposer.stage().unclaimedLogit();
    for (int row = 0; row < table.rows(); row++) {
      put(table.row(row), row, unclaimed);
    }
  }

  private void put(FeatureTable table, int candidate, float unclaimed) {
    Detection detection = proposer.stage().detection();
    long members = candidates.members(candidate);
    float weakest = CERTAIN;
    float weakestLabel = CERTAIN;
    int values = 0;
    long concepts = 0;
    for (long rest = members; rest != 0; rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      weakest = FastMath.min(weakest, proposer.claimLogit(claim));
      weakestLabel = FastMath.min(weakestLabel, detection.logit(claims.label(claim)));
      values += claims.heardValue(claim) == Claims.NO_VALUE ? 0 : 1;
      concepts |= 1L << claims.concept(claim);
    }
    float outsider = -CERTAIN;
    float unexplained = unclaimed;
    for (long rest = claims.all() & ~members; rest != 0; rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      outsider = FastMath.max(outsider, proposer.claimLogit(claim));
      if ((concepts >>> claims.concept(claim) & 1) == 0) {
        unexplained = FastMath.max(unexplained, detection.logit(claims.label(claim)));
      }
    }
    table
        .put(Column.JOINT_SET, -proposer.setCost(candidate))
        .put(Column.JOINT_LIKELIEST, -proposer.likelyCost())
        .put(Column.JOINT_GOAL, -proposer.goalCost(candidate))
        .put(Column.JOINT_WEAKEST, weakest)
        .put(Column.JOINT_OUTSIDER, outsider)
        .put(Column.JOINT_CLAIMS, Long.bitCount(members))
        .put(Column.JOINT_VALUES, values)
        .put(Column.JOINT_REPEATS, Long.bitCount(members) - Long.bitCount(concepts))
        .put(Column.JOINT_NONE, candidates.goal(candidate) == Schema.NONE)
        .put(Column.SEMANTIC_MEANINGLESS, detection.meaninglessLogit())
        .put(Column.SEMANTIC_WEAKEST, weakestLabel)
        .put(Column.SEMANTIC_UNEXPLAINED, unexplained);
  }
}
