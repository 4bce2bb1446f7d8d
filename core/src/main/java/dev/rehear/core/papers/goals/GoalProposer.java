package dev.rehear.core.papers.goals;

import dev.rehear.core.papers.goals.concepts.ConceptExtractor;
import dev.rehear.core.papers.goals.concepts.ConceptSets;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Proposer;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.tuning.Constant;
import java.util.Arrays;

/**
 * Equations 1 to 3. Proposes the N likeliest goals, best first, each with the values that are
 * likeliest beside it.
 */
final class GoalProposer implements Proposer {

  private final float unseenBare;
  private final Understanding model;
  private final Candidates candidates;
  private final ConceptExtractor extractor;
  private final ConceptSets readings;
  private final GoalsGivenConcepts network;
  private final int goals;
  private final float[] givenReading;
  private final float[] unproposed;
  private final long[] kept = new long[ConceptSets.CAPACITY];
  private final float[] goalProbabilities = new float[Understanding.MOST_GOALS];
  private final float[] valueProbabilities = new float[Understanding.MOST_GOALS];

  GoalProposer(Understanding model, Candidates candidates) {
    unseenBare = candidates.evidence().tuning().get(Constant.TAGGER_UNSEEN_BARE);
    this.model = model;
    this.candidates = candidates;
    extractor = new ConceptExtractor(model.concepts(), candidates);
    readings = extractor.readings();
    network = new GoalsGivenConcepts(model, candidates.evidence().schema());
    goals = candidates.evidence().schema().goals().size();
    givenReading = new float[ConceptSets.CAPACITY * goals];
    unproposed = new float[goals];
  }

  @Override
  public void propose() {
    if (candidates.evidence().isSilent()) {
      candidates.add(Schema.NONE, 0, 0);
      goalProbabilities[0] = 1;
      valueProbabilities[0] = 1;
      return;
    }
    extractor.extract();

    Arrays.fill(unproposed, 0);
    for (int r = 0; r < readings.size(); r++) {
      network.find(readings.concepts(r), candidates.evidence().prompt(), givenReading, r * goals);
      float probability = readings.probability(r);
      for (int goal = 0; goal < goals; goal++) {
        unproposed[goal] += probability * givenReading[r * goals + goal];
      }
    }
    while (candidates.size() < Math.min(model.goals(), goals)) {
      int best = 0;
      for (int goal = 1; goal < goals; goal++) {
        best = unproposed[goal] > unproposed[best] ? goal : best;
      }
      add(best, unproposed[best]);
      unproposed[best] = -1;
    }
  }

  /** P_ANN of a candidate's goal, summed over the readings. */
  float goalProbability(int candidate) {
    return goalProbabilities[candidate];
  }

  /** The probability of a candidate's values, given its goal. */
  float valueProbability(int candidate) {
    return valueProbabilities[candidate];
  }

  /** The probability of the readings that make a claim. */
  float claimProbability(int claim) {
    float sum = 0;
    for (int r = 0; r < readings.size(); r++) {
      sum += readings.probability(r) * (readings.claims(r) >>> claim & 1);
    }
    return sum;
  }

  private void add(int goal, float probability) {
    long relevant = 0;
    for (int claim = 0; claim < candidates.claims().size(); claim++) {
      relevant |=
          model.relevance().allows(goal, candidates.claims().label(claim)) ? 1L << claim : 0;
    }
    for (int r = 0; r < readings.size(); r++) {
      kept[r] = readings.claims(r) & relevant;
    }
    float bare = model.relevance().allows(goal, Relevance.BARE) ? 1 : unseenBare;
    int best = 0;
    float most = 0;
    for (int r = 0; r < readings.size(); r++) {
      float mass = kept[r] == 0 ? bare * massOf(0, goal) : massOf(kept[r], goal);
      if (mass > most) {
        most = mass;
        best = r;
      }
    }
    int candidate = candidates.add(goal, kept[best], readings.hypothesis(best));
    goalProbabilities[candidate] = probability;
    valueProbabilities[candidate] = most / (probability + Float.MIN_NORMAL);
  }

  private float massOf(long values, int goal) {
    float sum = 0;
    for (int r = 0; r < readings.size(); r++) {
      sum += kept[r] == values ? joint(r, goal) : 0;
    }
    return sum;
  }

  private float joint(int reading, int goal) {
    return readings.probability(reading) * givenReading[reading * goals + goal];
  }
}
