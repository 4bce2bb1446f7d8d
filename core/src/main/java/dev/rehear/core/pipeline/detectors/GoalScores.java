package dev.rehear.core.pipeline.detectors;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.ngrams.NgramBag;
import dev.rehear.features.vectors.SubwordBag;

/** A {@link GoalClassifier} at work on one turn. Reusable and not thread-safe. */
public final class GoalScores {
  private static final int WHOLE_SQUARED = NgramBag.WHOLE * NgramBag.WHOLE;

  /** Goals this many nats behind the best are left out of its odds: precision against time. */
  private static final float NEGLIGIBLE = 5;

  private static final float FLOOR = FastMath.exp(-NEGLIGIBLE);

  private static final int FRACTION_BITS = 20;
  private static final float ONE = 1 << FRACTION_BITS;

  private final GoalClassifier classifier;
  private final int goals;
  private final SubwordBag bag;
  private final ExemplarVote vote;

  private final int[] sums;
  private int best;

  /** The log of the summed odds of all goals but the best. */
  private float others;

  private float unit;
  private float length;
  private float novelty;
  private float disagreement;

  GoalScores(GoalClassifier classifier, Evidence evidence) {
    this.classifier = classifier;
    goals = evidence.schema().goals().size();
    bag = new SubwordBag(classifier.index(), evidence);
    vote = new ExemplarVote(classifier.exemplars());

    sums = new int[classifier.rows().paddedWidth()];
  }

  /** Scores the list whose n-grams are given. */
  void over(NgramBag ngrams) {
    bag.of(ngrams);
    classifier.rows().sum(bag.ids(), bag.levels(), bag.size(), sums);
    measure();
    vote.addTo(sums, unit);
    rank();
  }

  /** Replaces the detectors' sums for the goals, in their unit, by those of both models. */
  void blend(int[] goalSums, float theirUnit) {
    // In whole numbers, since turning each sum into a float and back takes several times as long.
    long theirs = (long) (classifier.shares().detectors() * ONE);
    long ours =
        (long) (classifier.shares().classifier() * FastMath.min(unit / theirUnit, ONE) * ONE);
    for (int goal = 0; goal < goalSums.length; goal++) {
      goalSums[goal] = (int) ((theirs * goalSums[goal] + ours * sums[goal]) >> FRACTION_BITS);
    }
  }

  /** Around 0 for a goal that the words have nothing to do with. */
  public float logit(int goal) {
    return sums[goal] * unit;
  }

  /** The log-odds of the best goal against all the others, and of any other against the best. */
  public float lead(int goal) {
    return logit(goal) - (goal == best ? others : logit(best));
  }

  /** How much the list says: about the root of its number of telling words. */
  public float length() {
    return length;
  }

  /** The share of that which comes from words that no training turn had. */
  public float novelty() {
    return novelty;
  }

  /** The share of it that the hypotheses do not agree on. */
  public float disagreement() {
    return disagreement;
  }

  /** Whether a word that the model's vocabulary lacks is still known by its pieces or letters. */
  public boolean recognisesAWord() {
    return bag.recognisesAWord();
  }

  private void rank() {
    int most = Integer.MIN_VALUE;
    for (int goal = 0; goal < goals; goal++) {
      most = Math.max(most, sums[goal]);
    }
    int least = (int) (most - NEGLIGIBLE / unit);
    float odds = FLOOR;
    best = -1;
    for (int goal = 0; goal < goals; goal++) {
      if (sums[goal] >= least) {
        if (sums[goal] == most && best < 0) {
          best = goal;
        } else {
          odds += FastMath.exp((sums[goal] - most) * unit);
        }
      }
    }
    others = most * unit + FastMath.log(odds);
  }

  /** The inputs are scaled to length 1 as if they stood at right angles, which they nearly do. */
  private void measure() {
    float[] squares = classifier.squares();
    int[] ids = bag.ids();
    int[] levels = bag.levels();
    float total = Float.MIN_NORMAL;
    float signed = total;
    float agreed = total * WHOLE_SQUARED;
    for (int i = 0; i < bag.size(); i++) {
      int mass = levels[i] * levels[i];
      float part = mass * squares[ids[i]];
      signed += part;
      total += Math.abs(part);
      agreed += Math.abs(part) * mass;
    }
    length = (float) Math.sqrt(total / WHOLE_SQUARED);
    unit = classifier.step() / (NgramBag.WHOLE * length);
    novelty = (1 - signed / total) / 2;
    disagreement = 1 - agreed / (total * WHOLE_SQUARED);
  }
}
