package dev.rehear.core.pipeline.detectors;

import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.ngrams.NgramBag;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.tuning.Constant;
import org.jspecify.annotations.Nullable;

/** The detectors at work on one turn. Reusable and not thread-safe. */
public final class Detection {
  /** What one unit of a sum is worth, in nats. */
  private static final float UNIT = Detectors.STEP / NgramBag.WHOLE;

  private final float negligible;
  private final Detectors detectors;
  private final NgramBag bag;
  private final @Nullable GoalScores scores;
  private final int firstGoal;

  private final int[] sums;
  private final int[] goalSums;
  private long rankedLabels;
  private int bestGoal;
  private int secondGoal;
  private float goalNormaliser;

  public Detection(Detectors detectors, Evidence evidence) {
    negligible = evidence.tuning().get(Constant.GOAL_NEGLIGIBLE);
    this.detectors = detectors;
    Schema schema = evidence.schema();
    bag = new NgramBag(detectors.features(), evidence);
    GoalClassifier classifier = detectors.classifier();
    scores = classifier == null ? null : new GoalScores(classifier, evidence);
    firstGoal = Detectors.firstGoalOutput(schema);

    sums = new int[detectors.rows().paddedWidth()];
    goalSums = new int[schema.goals().size()];
  }

  /** Runs the detectors over the whole list. */
  public void overList() {
    sum(bag.ofList());
    if (scores != null) {
      scores.over(bag);
    }
  }

  /** Runs them over one hypothesis alone. */
  public void overHypothesis(int hypothesis) {
    sum(bag.ofHypothesis(hypothesis));
  }

  /** The features that were last run over. */
  public NgramBag bag() {
    return bag;
  }

  /** What the classifier of goals made of the list, if the model has one. */
  public @Nullable GoalScores scores() {
    return scores;
  }

  /** The log-odds that the turn holds a label. */
  public float logit(int label) {
    return sums[label] * UNIT;
  }

  /** The log-odds that the turn means nothing. */
  public float meaninglessLogit() {
    return sums[firstGoal - 1] * UNIT;
  }

  /** Lists the labels whose log-odds are above a floor, and returns how many there are. */
  public int labelsAbove(float floor, int[] labels) {
    int least = (int) (floor / UNIT);
    int count = 0;
    for (int label = 0; label < firstGoal - 1; label++) {
      labels[count] = label;
      count += (least - sums[label]) >>> 31;
    }
    return count;
  }

  /** Ranks the goals before there are claims, supposing the labels that are likelier than not. */
  public void rankGoals() {
    rankedLabels = 0;
    System.arraycopy(sums, firstGoal, goalSums, 0, goalSums.length);
    for (int label = 0; label < firstGoal - 1; label++) {
      if (sums[label] > 0) {
        suppose(label);
      }
    }
    normaliseGoals();
  }

  /** Ranks the goals, supposing that the frame holds just this set of claims. */
  public void rankGoals(Claims claims, long members) {
    long labels = 1;
    for (long rest = members; rest != 0; rest &= rest - 1) {
      labels += Hashes.mix(claims.label(Long.numberOfTrailingZeros(rest)) + 1L);
    }
    // Frames often differ only in their values, and then their goals rank alike.
    if (labels != rankedLabels) {
      rankedLabels = labels;
      sumGoals(claims, members);
      normaliseGoals();
    }
  }

  private void sumGoals(Claims claims, long members) {
    System.arraycopy(sums, firstGoal, goalSums, 0, goalSums.length);
    for (long rest = members; rest != 0; rest &= rest - 1) {
      suppose(claims.label(Long.numberOfTrailingZeros(rest)));
    }
  }

  private void suppose(int label) {
    detectors.rows().addEnd(detectors.features().label(label), NgramBag.WHOLE, goalSums);
  }

  /** Only the best two goals count towards the total, as a third seldom comes near. */
  private void normaliseGoals() {
    if (scores != null) {
      scores.blend(goalSums, UNIT);
    }
    int best = Integer.MIN_VALUE;
    int second = Integer.MIN_VALUE;
    for (int sum : goalSums) {
      second = Math.max(second, Math.min(best, sum));
      best = Math.max(best, sum);
    }
    bestGoal = goalWith(best, -1);
    secondGoal = -1;
    goalNormaliser = best * UNIT;
    if (second > best - (int) (negligible / UNIT)) {
      secondGoal = goalWith(second, bestGoal);
      goalNormaliser += FastMath.log(1 + FastMath.exp((second - best) * UNIT));
    }
  }

  private int goalWith(int sum, int except) {
    int goal = 0;
    while (goalSums[goal] != sum || goal == except) {
      goal++;
    }
    return goal;
  }

  public int bestGoal() {
    return bestGoal;
  }

  /** The runner-up among the goals, or -1 if none comes close. */
  public int secondGoal() {
    return secondGoal;
  }

  /** The log-probability of a goal, given the claims that the goals were last ranked for. */
  public float goalLogProbability(int goal) {
    return goalSums[goal] * UNIT - goalNormaliser;
  }

  private void sum(NgramBag features) {
    rankedLabels = 0;
    detectors.rows().sum(features.ids(), features.levels(), features.size(), sums);
  }
}
