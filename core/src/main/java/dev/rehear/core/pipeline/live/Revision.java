package dev.rehear.core.pipeline.live;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.evidence.Evidence;

/** A stage's own candidates, in which no frame occurs twice, over an earlier stage's claims. */
final class Revision {
  /** Where {@link #copy} puts the earlier stage's winner, unless that is barred. */
  static final int GIVEN_WINNER = 0;

  private final Candidates candidates;
  private final Claims claims;

  Revision(Evidence evidence) {
    candidates = new Candidates(evidence);
    claims = candidates.claims();
  }

  /**
   * Starts with the claims of other candidates, under the same numbers, and with their frames.
   *
   * @param barred claims whose frames are left out
   */
  void copy(Candidates from, int winner, long barred) {
    candidates.clear();
    Claims given = from.claims();
    for (int claim = 0; claim < given.size(); claim++) {
      claims.add(given.label(claim), given.heardValue(claim));
      claims.probability(claim, given.probability(claim));
    }
    // Of two candidates that are the same frame, a result shows the winner or else the first.
    for (int i = -1; i < from.size(); i++) {
      int source = i < 0 ? winner : i;
      if ((from.members(source) & barred) == 0
          && candidates.indexOf(from.goal(source), from.members(source)) < 0) {
        int frame =
            candidates.add(from.goal(source), from.members(source), from.hypothesis(source));
        candidates.confidence(frame, from.confidence(source));
      }
    }
  }

  /**
   * The place of a frame, which is added without confidence if it is new; -1 if there is no room.
   */
  int intern(int goal, long members, int hypothesis) {
    int frame = candidates.indexOf(goal, members);
    return frame >= 0 || candidates.size() == Candidates.CAPACITY
        ? frame
        : candidates.add(goal, members, hypothesis);
  }

  /**
   * Turns weights into probabilities. A claim then holds in the frames that have it and, as likely
   * as it was before, in those that nothing proposed.
   *
   * @param unproposed the weight of all the frames that are not here
   */
  void normalize(float unproposed) {
    float total = unproposed;
    for (int frame = 0; frame < candidates.size(); frame++) {
      total += candidates.confidence(frame);
    }
    for (int claim = 0; claim < claims.size(); claim++) {
      float weight = unproposed * claims.probability(claim);
      for (int frame = 0; frame < candidates.size(); frame++) {
        weight += candidates.confidence(frame) * (candidates.members(frame) >>> claim & 1);
      }
      claims.probability(claim, weight / total);
    }
    for (int frame = 0; frame < candidates.size(); frame++) {
      candidates.confidence(frame, candidates.confidence(frame) / total);
    }
  }

  /** The frame with the highest confidence. */
  int likeliest() {
    int best = 0;
    for (int frame = 1; frame < candidates.size(); frame++) {
      best = candidates.confidence(frame) > candidates.confidence(best) ? frame : best;
    }
    return best;
  }

  Candidates candidates() {
    return candidates;
  }
}
