package dev.rehear.core.papers.trees;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Picker;
import dev.rehear.features.measures.FastMath;
import java.util.function.Consumer;

/** Picks by a {@link Strategy}, and turns the scores into probabilities. */
public final class ListPicker implements Picker {
  private final ListProposer list;
  private final Candidates candidates;
  private final Consumer<float[]> claimScorer;
  private final Strategy strategy;
  private final ListCalibrations calibrations;
  private final float[] claimScores = new float[Claims.CAPACITY];
  private final float[] inputs = new float[ListCalibrations.SCORES];
  private float[] scores = new float[0];
  private int winner;

  /** The claim scorer fills an array with a score between 0 and 1 for each claim. */
  ListPicker(
      ListProposer list,
      Consumer<float[]> claimScorer,
      Strategy strategy,
      ListCalibrations calibrations) {
    this.list = list;
    this.claimScorer = claimScorer;
    this.strategy = strategy;
    this.calibrations = calibrations;
    candidates = list.candidates();
  }

  @Override
  public int pick(float[] candidateScores) {
    scores = candidateScores;
    winner = strategy.choose(scores, candidates.size());
    claimScorer.accept(claimScores);
    setFrameConfidences();
    setClaimProbabilities();
    return winner;
  }

  @Override
  public boolean rejects() {
    return strategy.rejects(scores[winner]);
  }

  /** What a candidate's confidence is made from; valid until the next call. */
  public float[] frameInputs(int candidate) {
    inputs[0] = scores[candidate];
    inputs[1] = list.reading(candidate).goalProbability();
    return inputs;
  }

  /** What the probability of one of the winner's claims is made from; valid until the next call. */
  public float[] claimInputs(int claim) {
    inputs[0] = claimScores[claim];
    inputs[1] = scores[winner];
    return inputs;
  }

  /** Whether a candidate is the first with its frame, and that is not the winner's. */
  public boolean isAlternative(int candidate) {
    return spokesman(candidate) == candidate && candidate != winner;
  }

  /** The alternatives share what the winner leaves, so that distinct frames sum to 1 at most. */
  private void setFrameConfidences() {
    float confidence = calibrations.winner().probability(frameInputs(winner));
    float sum = 0;
    for (int c = 0; c < candidates.size(); c++) {
      float share = isAlternative(c) ? calibrations.alternative().probability(frameInputs(c)) : 0;
      candidates.confidence(c, share);
      sum += share;
    }
    float scale = (1 - confidence) / FastMath.max(1, sum);
    for (int c = 0; c < candidates.size(); c++) {
      candidates.confidence(c, c == winner ? confidence : scale * candidates.confidence(c));
    }
  }

  /** A claim is at least as likely as the frames that make it. */
  private void setClaimProbabilities() {
    for (int claim = 0; claim < candidates.claims().size(); claim++) {
      float probability = 0;
      for (int c = 0; c < candidates.size(); c++) {
        probability += candidates.confidence(c) * (candidates.members(c) >>> claim & 1);
      }
      if ((candidates.members(winner) >>> claim & 1) != 0) {
        probability =
            FastMath.max(probability, calibrations.concept().probability(claimInputs(claim)));
      }
      candidates.claims().probability(claim, probability);
    }
  }

  /** The candidate that holds the confidence of a frame which several hypotheses may have. */
  private int spokesman(int candidate) {
    if (sameFrame(candidate, winner)) {
      return winner;
    }
    int first = 0;
    while (!sameFrame(first, candidate)) {
      first++;
    }
    return first;
  }

  private boolean sameFrame(int a, int b) {
    return candidates.members(a) == candidates.members(b)
        && candidates.goal(a) == candidates.goal(b);
  }
}
