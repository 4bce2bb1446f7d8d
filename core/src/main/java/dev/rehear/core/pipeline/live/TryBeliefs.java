package dev.rehear.core.pipeline.live;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import java.util.Arrays;

/** What one try, or all the earlier ones together, make of a common set of frames and claims. */
final class TryBeliefs {
  /** No try is taken to be surer than this, so that no product is 0. */
  private static final float LEAST_DOUBT = 1e-4f;

  private final Candidates candidates;
  private final Claims claims;
  private final float spread;
  private final float unheard;
  private final float[] confidences = new float[Candidates.CAPACITY];
  private final float[] probabilities = new float[Claims.CAPACITY];

  // For each claim: the set of all claims of its concept, and how likely another value is
  // if none of the frames is right.
  private final long[] rivals = new long[Claims.CAPACITY];
  private final float[] openings = new float[Claims.CAPACITY];
  private float doubt;
  private int best;

  TryBeliefs(Candidates candidates, Tuning tuning) {
    this.candidates = candidates;
    claims = candidates.claims();
    spread = tuning.get(Constant.RETRY_SPREAD);
    unheard = tuning.get(Constant.RETRY_UNHEARD);
  }

  void clear() {
    Arrays.fill(confidences, 0);
    Arrays.fill(probabilities, 0);
  }

  /** A try that means nothing says nothing against any frame, so its share stays in doubt. */
  void confidence(int frame, float confidence) {
    confidences[frame] = candidates.goal(frame) == Schema.NONE ? 0 : confidence;
  }

  float confidence(int frame) {
    return confidences[frame];
  }

  void probability(int claim, float probability) {
    probabilities[claim] = probability;
  }

  float probability(int claim) {
    return probabilities[claim];
  }

  /** Sums up, once all claims and this side's frames are there. */
  void finish() {
    float sum = 0;
    best = 0;
    for (int frame = 0; frame < candidates.size(); frame++) {
      sum += confidences[frame];
      best = confidences[frame] > confidences[best] ? frame : best;
    }
    doubt = Math.max(LEAST_DOUBT, 1 - sum);
    for (int claim = 0; claim < claims.size(); claim++) {
      float opening = 1;
      rivals[claim] = 0;
      for (int other = 0; other < claims.size(); other++) {
        if (claims.concept(other) == claims.concept(claim)) {
          rivals[claim] |= 1L << other;
          opening -= probabilities[other];
        }
      }
      openings[claim] = Math.min(1, unheard + Math.max(0, opening) / doubt);
    }
  }

  /** The probability that the caller meant none of this side's frames. */
  float doubt() {
    return doubt;
  }

  /** This side's likeliest frame. */
  int best() {
    return best;
  }

  /** All the claims of the same concept as this one, itself included. */
  long rivals(int claim) {
    return rivals[claim];
  }

  /**
   * How well a frame agrees with this side: its confidence, and a share of the doubt that grows
   * with each claim that they have in common. So half a name still speaks for the whole one.
   */
  float support(int frame) {
    long members = candidates.members(frame);
    float agreement = 1;
    for (int claim = 0; claim < claims.size(); claim++) {
      if ((members >>> claim & 1) != 0) {
        agreement *= probabilities[claim] + openings[claim];
      } else if ((rivals[claim] & members) == 0
          && Long.numberOfTrailingZeros(rivals[claim]) == claim) {
        agreement *= openings[claim]; // once for each concept that the frame leaves out
      }
    }
    return confidences[frame] + spread * doubt * agreement;
  }
}
