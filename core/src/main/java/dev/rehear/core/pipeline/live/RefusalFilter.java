package dev.rehear.core.pipeline.live;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.turn.Refusals;

/** Takes out the frames with a value that the caller has turned down, and promotes the rest. */
final class RefusalFilter {
  /** How much of the weight that such a frame leaves goes to the same one with the next value. */
  private static final float INHERITED = 0.25f;

  private final Revision revision;
  private final Candidates candidates;
  private final Claims claims;
  private final float residue;

  RefusalFilter(Evidence evidence) {
    revision = new Revision(evidence);
    candidates = revision.candidates();
    claims = candidates.claims();
    residue = evidence.tuning().get(Constant.REFUSED_RESIDUE);
  }

  /** Returns whether any claim was refused; the revision then holds what is left. */
  boolean filter(Candidates given, int winner, Refusals refusals) {
    long refused = 0;
    for (int claim = 0; claim < given.claims().size(); claim++) {
      if (refusals.contains(given.claims().name(claim), given.claims().value(claim))) {
        refused |= 1L << claim;
      }
    }
    if (refused == 0) {
      return false;
    }
    revision.copy(given, winner, refused);
    float unproposed = 1;
    float left = 0;
    for (int frame = 0; frame < given.size(); frame++) {
      unproposed -= given.confidence(frame);
      if ((given.members(frame) & refused) != 0) {
        float weight = residue * given.confidence(frame);
        long members = replace(given.members(frame), refused);
        int heir = revision.intern(given.goal(frame), members, given.hypothesis(frame));
        candidates.confidence(heir, candidates.confidence(heir) + INHERITED * weight);
        left += (1 - INHERITED) * weight;
      }
    }
    for (long rest = refused; rest != 0; rest &= rest - 1) {
      claims.probability(Long.numberOfTrailingZeros(rest), 0);
    }
    revision.normalize(Math.max(Float.MIN_NORMAL, unproposed) + left);
    return true;
  }

  Revision revision() {
    return revision;
  }

  /** The same claims, with the next likeliest value, if there is one, for each that is refused. */
  private long replace(long members, long refused) {
    long kept = members & ~refused;
    for (long rest = members & refused; rest != 0; rest &= rest - 1) {
      int concept = claims.concept(Long.numberOfTrailingZeros(rest));
      int next = -1;
      for (int claim = 0; claim < claims.size(); claim++) {
        if (claims.concept(claim) == concept
            && (refused >>> claim & 1) == 0
            && (next < 0 || claims.probability(claim) > claims.probability(next))) {
          next = claim;
        }
      }
      kept |= next < 0 ? 0 : 1L << next;
    }
    return kept;
  }
}
