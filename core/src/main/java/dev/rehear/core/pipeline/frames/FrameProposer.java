package dev.rehear.core.pipeline.frames;

import dev.rehear.core.engine.Scorer;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Proposer;
import dev.rehear.core.pipeline.detectors.Detection;
import dev.rehear.core.pipeline.detectors.GoalScores;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;

/** Scores the claims, and proposes their likeliest sets, each with the goals that suit it. */
final class FrameProposer implements Proposer {

  private final float secondGoal;
  private final Candidates candidates;
  private final Claims claims;
  private final Evidence evidence;
  private final ClaimStage stage;
  private final Scorer claimScorer;
  private final ClaimSets sets;
  private final float[] claimLogits = new float[Claims.CAPACITY];
  private final float[] claimProbabilities = new float[Claims.CAPACITY];
  private final float[] setCosts = new float[2 * ClaimSets.CAPACITY];
  private final float[] goalCosts = new float[2 * ClaimSets.CAPACITY];
  private float likelyCost;

  FrameProposer(FrameMethod method, Candidates candidates) {
    secondGoal = candidates.evidence().tuning().get(Constant.GOAL_SECOND);
    this.candidates = candidates;
    claimScorer = method.claimScorer();
    claims = candidates.claims();
    evidence = candidates.evidence();
    stage = new ClaimStage(method.models(), method.claimColumns(), candidates);
    sets = new ClaimSets(evidence.tuning());
  }

  @Override
  public void propose() {
    claimScorer.score(stage.propose(), claimLogits);
    float likely = 1;
    for (int claim = 0; claim < claims.size(); claim++) {
      float probability = FastMath.sigmoid(claimLogits[claim]);
      claimProbabilities[claim] = probability;
      likely *= 0.5f + Math.abs(probability - 0.5f);
    }
    likelyCost = -FastMath.log(likely);
    sets.find(claims, claimLogits);
    TaggedClaims tagged = stage.tagged();
    if (tagged != null) {
      tagged.addSets(sets, claimLogits);
    }
    Detection detection = stage.detection();
    for (int rank = 0; rank < sets.size(); rank++) {
      detection.rankGoals(claims, sets.set(rank));
      add(evidence.isSilent() ? Schema.NONE : detection.bestGoal(), rank);
      int second = evidence.isSilent() ? -1 : detection.secondGoal();
      if (second >= 0 && sets.cost(rank) - detection.goalLogProbability(second) < secondGoal) {
        add(second, rank);
      }
    }
  }

  @Override
  public ClaimScoring claimScoring() {
    return new ClaimScoring(stage.rows(), claimScorer);
  }

  @Override
  public boolean recognisesAWord() {
    GoalScores scores = stage.detection().scores();
    return scores != null && scores.recognisesAWord();
  }

  ClaimStage stage() {
    return stage;
  }

  Candidates candidates() {
    return candidates;
  }

  /** A claim's probability by its own scorer, before any frame is weighed. */
  float claimProbability(int claim) {
    return claimProbabilities[claim];
  }

  float claimLogit(int claim) {
    return claimLogits[claim];
  }

  /** The negative log-probability of the set of all likely claims. */
  float likelyCost() {
    return likelyCost;
  }

  /** How many nats a candidate's set of claims is behind that one. */
  float setCost(int candidate) {
    return setCosts[candidate];
  }

  /** The negative log-probability of a candidate's goal, given its claims. */
  float goalCost(int candidate) {
    return goalCosts[candidate];
  }

  private void add(int goal, int rank) {
    long members =
        GoalRules.restrict(stage.models().shapes(), goal, claims, sets.set(rank), claimLogits);
    for (int earlier = 0; earlier < candidates.size(); earlier++) {
      if (candidates.members(earlier) == members && candidates.goal(earlier) == goal) {
        return;
      }
    }
    int candidate = candidates.add(goal, members, hypothesisFor(members));
    setCosts[candidate] = sets.cost(rank);
    goalCosts[candidate] = -stage.detection().goalLogProbability(goal);
  }

  /** The first hypothesis with words that says as many of the values as one can. */
  private int hypothesisFor(long members) {
    long suitable = -1;
    for (long rest = members; rest != 0; rest &= rest - 1) {
      int value = claims.heardValue(Long.numberOfTrailingZeros(rest));
      long saying = value < 0 ? 0 : suitable & evidence.values().get(value).hypotheses();
      suitable = saying == 0 ? suitable : saying;
    }
    Words words = evidence.words();
    int hypothesis = Long.numberOfTrailingZeros(suitable);
    while (words.limit(hypothesis) == 0 && !evidence.isSilent()) {
      hypothesis++;
    }
    return hypothesis;
  }
}
