package dev.rehear.core.frames;

import dev.rehear.core.detectors.Detection;
import dev.rehear.core.lexicon.Schema;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Columns;
import dev.rehear.core.scoring.Rows;
import java.util.List;

/** What the earlier stages say of each frame as a whole. */
final class JointColumns implements Columns {
  static final List<String> NAMES =
      List.of(
          "joint.set",
          "joint.likeliest",
          "joint.goal",
          "joint.weakest",
          "joint.outsider",
          "joint.claims",
          "joint.values",
          "joint.repeats",
          "joint.none",
          "semantic.meaningless",
          "semantic.weakest",
          "semantic.unexplained");

  private static final float CERTAIN = 7;

  private final Candidates candidates;
  private final Claims claims;
  private final FrameProposer proposer;

  JointColumns(Candidates candidates, FrameProposer proposer) {
    this.candidates = candidates;
    this.proposer = proposer;
    claims = candidates.claims();
  }

  @Override
  public List<String> names() {
    return NAMES;
  }

  @Override
  public void fill(Rows rows, int firstColumn) {
    float unclaimed = proposer.stage().unclaimedLogit();
    for (int row = 0; row < rows.size(); row++) {
      put(rows.at(row, firstColumn), row, unclaimed);
    }
  }

  private void put(Rows rows, int candidate, float unclaimed) {
    Detection detection = proposer.stage().detection();
    long members = candidates.members(candidate);
    float weakest = CERTAIN;
    float weakestLabel = CERTAIN;
    int values = 0;
    long concepts = 0;
    for (long rest = members; rest != 0; rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      weakest = Math.min(weakest, proposer.claimLogit(claim));
      weakestLabel = Math.min(weakestLabel, detection.logit(claims.label(claim)));
      values += claims.heardValue(claim) == Claims.NO_VALUE ? 0 : 1;
      concepts |= 1L << claims.concept(claim);
    }
    float outsider = -CERTAIN;
    float unexplained = unclaimed;
    for (long rest = claims.all() & ~members; rest != 0; rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      outsider = Math.max(outsider, proposer.claimLogit(claim));
      if ((concepts >>> claims.concept(claim) & 1) == 0) {
        unexplained = Math.max(unexplained, detection.logit(claims.label(claim)));
      }
    }
    rows.put(-proposer.setCost(candidate))
        .put(-proposer.likelyCost())
        .put(-proposer.goalCost(candidate))
        .put(weakest)
        .put(outsider)
        .put(Long.bitCount(members))
        .put(values)
        .put(Long.bitCount(members) - Long.bitCount(concepts))
        .put(candidates.goal(candidate) == Schema.NONE)
        .put(detection.meaninglessLogit())
        .put(weakestLabel)
        .put(unexplained);
  }
}
