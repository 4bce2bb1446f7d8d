package dev.rehear.core.papers.goals;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Picker;
import dev.rehear.features.measures.FastMath;

/**
 * Picks the goal that the rescorer puts first. The methods that describe a candidate or a claim
 * give the inputs of its calibration, valid until their next call.
 */
public final class GoalPicker implements Picker {
  private final Candidates candidates;
  private final Claims claims;
  private final GoalProposer proposer;
  private final GoalCalibrations calibrations;
  private final float[] goalScores = new float[Understanding.MOST_GOALS];
  private final float[] ofWinner = new float[GoalCalibrations.WINNER.size()];
  private final float[] ofRival = new float[GoalCalibrations.RIVAL.size()];
  private final float[] ofClaim = new float[GoalCalibrations.CLAIM.size()];
  private float total;
  private int winner;

  GoalPicker(Candidates candidates, GoalProposer proposer, GoalCalibrations calibrations) {
    this.candidates = candidates;
    this.proposer = proposer;
    this.calibrations = calibrations;
    claims = candidates.claims();
  }

  @Override
  public int pick(float[] scores) {
    winner = 0;
    total = Float.MIN_NORMAL;
    for (int candidate = 0; candidate < candidates.size(); candidate++) {
      goalScores[candidate] = scores[candidate];
      total += scores[candidate];
      winner = scores[candidate] > scores[winner] ? candidate : winner;
    }
    float confidence = calibrations.winner().probability(describeWinner());
    float left = 1 - confidence;
    for (int candidate = 0; candidate < candidates.size(); candidate++) {
      if (candidate != winner) {
        float rival =
            FastMath.min(left, calibrations.rival().probability(describeRival(candidate)));
        candidates.confidence(candidate, FastMath.min(confidence, rival));
        left -= rival;
      }
    }
    candidates.confidence(winner, confidence);
    for (int claim = 0; claim < claims.size(); claim++) {
      float probability = calibrations.claim().probability(describeClaim(claim));
      claims.probability(claim, won(claim) ? FastMath.max(probability, confidence) : probability);
    }
    return winner;
  }

  public float[] describeWinner() {
    boolean silent = candidates.evidence().isSilent();
    float faintest = Float.NaN;
    for (int claim = 0; claim < claims.size(); claim++) {
      if (won(claim)) {
        faintest = Float.isNaN(faintest) ? heard(claim) : FastMath.min(faintest, heard(claim));
      }
    }
    ofWinner[0] = silent ? Float.NaN : frameProbability(winner);
    ofWinner[1] = silent ? Float.NaN : goalScores[winner];
    ofWinner[2] = silent ? Float.NaN : proposer.valueProbability(winner);
    ofWinner[3] = faintest;
    ofWinner[4] = silent ? 1 : Float.NaN;
    return ofWinner;
  }

  public float[] describeRival(int candidate) {
    ofRival[0] = frameProbability(candidate);
    return ofRival;
  }

  public float[] describeClaim(int claim) {
    ofClaim[0] = proposer.claimProbability(claim);
    ofClaim[1] = won(claim) ? goalScores[winner] : Float.NaN;
    ofClaim[2] = heard(claim);
    return ofClaim;
  }

  private boolean won(int claim) {
    return (candidates.members(winner) >>> claim & 1) != 0;
  }

  private float frameProbability(int candidate) {
    return goalScores[candidate] / total * proposer.valueProbability(candidate);
  }

  /** The weight of the hypotheses that say a claim's value outright. */
  private float heard(int claim) {
    int value = claims.heardValue(claim);
    return value == Claims.NO_VALUE ? Float.NaN : candidates.evidence().values().get(value).mass();
  }
}
