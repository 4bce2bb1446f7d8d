package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Picker;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;

/** Picks the frame that is likeliest whole, leaning towards one whose claims are each likely. */
final class FramePicker implements Picker {
  private final float leaning;
  private final float breakEven;
  private final float contender;
  private final float wellHeard;
  private final Candidates candidates;
  private final FrameProposer proposer;
  private final float[] probabilities = new float[Candidates.CAPACITY];

  FramePicker(Candidates candidates, FrameProposer proposer) {
    this.proposer = proposer;
    Tuning tuning = candidates.evidence().tuning();
    leaning = tuning.get(Constant.PICK_LEANING);
    breakEven = tuning.get(Constant.PICK_BREAK_EVEN);
    contender = tuning.get(Constant.PICK_CONTENDER);
    wellHeard = tuning.get(Constant.PICK_WELL_HEARD);
    this.candidates = candidates;
  }

  @Override
  public int pick(float[] scores) {
    System.arraycopy(scores, 0, probabilities, 0, candidates.size());
    FastMath.choice(probabilities, 0, candidates.size());
    setClaimProbabilities();
    float likeliest = 0;
    for (int candidate = 0; candidate < candidates.size(); candidate++) {
      likeliest = FastMath.max(likeliest, probabilities[candidate]);
    }
    int winner = 0;
    float best = Float.NEGATIVE_INFINITY;
    for (int candidate = 0; candidate < candidates.size(); candidate++) {
      candidates.confidence(candidate, probabilities[candidate]);
      float worth = probabilities[candidate];
      for (long rest = candidates.members(candidate); rest != 0; rest &= rest - 1) {
        worth +=
            leaning
                * (candidates.claims().probability(Long.numberOfTrailingZeros(rest)) - breakEven);
      }
      if (worth > best && probabilities[candidate] >= contender * likeliest) {
        best = worth;
        winner = candidate;
      }
    }
    double heard = bestConfidence(candidates.evidence().list());
    if (heard < wellHeard) {
      discount((float) heard / wellHeard);
    }
    return winner;
  }

  /** Not always the first's: a list may open with an empty entry of confidence 0. Or NaN. */
  private static double bestConfidence(Hypotheses list) {
    double best = list.confidence(0);
    for (int h = 1; h < list.size() && !Double.isNaN(best); h++) {
      best = list.confidence(h) > best ? list.confidence(h) : best;
    }
    return best;
  }

  /**
   * The scorers know nothing of a recognizer that is less sure than in training. A frame outlives
   * many a wrong word, so a small shortfall costs little.
   */
  private void discount(float share) {
    float kept = share * (2 - share);
    for (int candidate = 0; candidate < candidates.size(); candidate++) {
      candidates.confidence(candidate, kept * probabilities[candidate]);
    }
    Claims claims = candidates.claims();
    for (int claim = 0; claim < claims.size(); claim++) {
      claims.probability(claim, kept * claims.probability(claim));
    }
  }

  /**
   * A claim holds in the frames that have it and, as its own scorer says, in those not proposed.
   */
  private void setClaimProbabilities() {
    Claims claims = candidates.claims();
    float unproposed = 1;
    for (int candidate = 0; candidate < candidates.size(); candidate++) {
      unproposed -= probabilities[candidate];
    }
    for (int claim = 0; claim < claims.size(); claim++) {
      float marginal = unproposed * proposer.claimProbability(claim);
      for (int candidate = 0; candidate < candidates.size(); candidate++) {
        marginal += probabilities[candidate] * (candidates.members(candidate) >>> claim & 1);
      }
      claims.probability(claim, marginal);
    }
  }
}
