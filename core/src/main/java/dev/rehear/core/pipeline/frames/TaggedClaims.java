package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.detectors.Detection;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Capacity;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.open.OpenSpan;
import dev.rehear.features.values.open.OpenSpans;
import dev.rehear.features.values.open.OpenValues;
import dev.rehear.features.values.open.Tagger;
import dev.rehear.features.values.open.Tags;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs the tagger of open values under the likely goals, and makes claims of its spans. */
final class TaggedClaims {
  private static final int NO_GOAL = -1;

  /** Stands for a set with a span that was too faint for a claim. */
  private static final long UNCLAIMED = -1;

  private final Tags tags;
  private final Detection detection;
  private final Claims claims;
  private final OpenSpans spans;
  private final OpenValues values;
  private final float secondGoalShare;
  private final float faintSet;
  private final int[] goalsWithTags;
  private final boolean[] isTagged;

  // The two goals under which the turn was tagged, and the first one's share.
  private int firstGoal;
  private int secondGoal;
  private float firstShare;
  private float goalLogProbability;

  private final long[] claimsOfSpan = new long[OpenSpans.CAPACITY];
  private final @Nullable OpenSpan[] spanOfClaim = new OpenSpan[Claims.CAPACITY];
  private final float[] probabilities = new float[Claims.CAPACITY];
  private long[] claimsOfSet = new long[0];
  private long taggedClaims;

  TaggedClaims(Tagger tagger, Detection detection, Claims claims, Evidence evidence) {
    tags = tagger.tags();
    this.detection = detection;
    this.claims = claims;
    spans = new OpenSpans(tagger, evidence);
    values = new OpenValues(tags, spans, evidence);
    secondGoalShare = evidence.tuning().get(Constant.OPEN_SECOND_GOAL);
    faintSet = evidence.tuning().get(Constant.OPEN_FAINT_SET);
    goalsWithTags =
        IntStream.range(0, evidence.schema().goals().size())
            .filter(goal -> tags.ofGoal(goal).length > 0)
            .toArray();
    isTagged = new boolean[evidence.schema().labels()];
    for (int tag = 0; tag < tags.size(); tag++) {
      Arrays.stream(tags.labels(tag)).forEach(label -> isTagged[label] = true);
    }
  }

  /** Adds the turn's open values to the evidence, if one of the plausible labels takes any. */
  void findValues(int[] plausible, int count) {
    spans.clear();
    firstGoal = NO_GOAL;
    secondGoal = NO_GOAL;
    goalLogProbability = Float.NaN;
    boolean wanted = false;
    for (int i = 0; i < count; i++) {
      wanted |= isTagged[plausible[i]];
    }
    if (wanted && goalsWithTags.length > 0) {
      chooseGoals();
      spans.tag(firstGoal, firstShare);
      if (secondGoal != NO_GOAL) {
        spans.tag(secondGoal, 1 - firstShare);
      }
    }
    values.find();
  }

  /** Claims those values, after all other claims. One that is claimed already gains its span. */
  void claim() {
    Arrays.fill(spanOfClaim, null);
    Arrays.fill(probabilities, 0);
    for (int span = 0; span < spans.size(); span++) {
      int[] labels = tags.labels(spans.get(span).tag());
      claimsOfSpan[span] = 0;
      for (int i = 0; i < labels.length; i++) {
        HeardValue value = values.get(span, i);
        long bit = value == null ? 0 : claims.intern(labels[i], value.index());
        if (bit != 0) {
          claimsOfSpan[span] |= bit;
          support(Long.numberOfTrailingZeros(bit), spans.get(span));
        }
      }
    }
    if (spans.sets() > claimsOfSet.length) {
      claimsOfSet = Capacity.ensure(claimsOfSet, spans.sets());
    }
    for (int set = 0; set < spans.sets(); set++) {
      claimsOfSet[set] = claimsOf(spans.set(set));
    }
    taggedClaims = 0;
    for (int claim = 0; claim < claims.size(); claim++) {
      taggedClaims |= isTagged[claims.label(claim)] ? 1L << claim : 0;
    }
  }

  /** The set of claims whose labels the tagger looks for, whether or not it found them. */
  long all() {
    return taggedClaims;
  }

  /** The likeliest span that supports a claim, if any does. */
  @Nullable OpenSpan span(int claim) {
    return spanOfClaim[claim];
  }

  /** Whether the same words rightly fill two claims, as "in an hour" does a date and a time. */
  boolean areOneSpan(int claim, int other) {
    return spanOfClaim[claim] != null && spanOfClaim[claim].equals(spanOfClaim[other]);
  }

  /** A claim's probability by the tagger alone. */
  float probability(int claim) {
    return FastMath.min(1, probabilities[claim]);
  }

  /** The detectors' log-probability of the first goal that was supposed, or NaN. */
  float goalLogProbability() {
    return goalLogProbability;
  }

  /** Adds the tagger's own likely sets, each with the other claims of the likeliest set. */
  void addSets(ClaimSets sets, float[] claimLogits) {
    long others = sets.set(0) & ~taggedClaims;
    for (int set = 0; set < spans.sets(); set++) {
      if (spans.setProbability(set) >= faintSet && claimsOfSet[set] != UNCLAIMED) {
        sets.add(others | claimsOfSet[set], claimLogits);
      }
    }
  }

  /** The probability by the tagger that, given a goal, these are all of its claims that hold. */
  float probabilityOfSet(long members, int goal) {
    long tagged = members & taggedClaims;
    if (firstGoal == NO_GOAL || tags.ofGoal(goal).length == 0) {
      return tagged == 0 ? 1 : 0;
    }
    boolean supposed = goal == firstGoal || goal == secondGoal;
    float sum = 0;
    for (int set = 0; set < spans.sets(); set++) {
      if ((!supposed || spans.setGoal(set) == goal) && claimsOfSet[set] == tagged) {
        sum += spans.setProbability(set);
      }
    }
    float share = goal == firstGoal ? firstShare : 1 - firstShare;
    return FastMath.min(1, supposed ? sum / share : sum);
  }

  private long claimsOf(long spanSet) {
    long members = 0;
    for (long rest = spanSet; rest != 0; rest &= rest - 1) {
      long some = claimsOfSpan[Long.numberOfTrailingZeros(rest)];
      members |= some == 0 ? UNCLAIMED : some;
    }
    return members;
  }

  private void chooseGoals() {
    detection.rankGoals();
    float first = Float.NEGATIVE_INFINITY;
    float second = first;
    for (int goal : goalsWithTags) {
      float logProbability = detection.goalLogProbability(goal);
      if (firstGoal == NO_GOAL || logProbability > first) {
        second = first;
        secondGoal = firstGoal;
        first = logProbability;
        firstGoal = goal;
      } else if (logProbability > second) {
        second = logProbability;
        secondGoal = goal;
      }
    }
    goalLogProbability = first;
    firstShare = FastMath.sigmoid(first - second);
    if (!(1 - firstShare > secondGoalShare)) {
      secondGoal = NO_GOAL;
      firstShare = 1;
    }
  }

  private void support(int claim, OpenSpan span) {
    OpenSpan other = spanOfClaim[claim];
    if (other == null || span.probability() > other.probability()) {
      spanOfClaim[claim] = span;
    }
    probabilities[claim] += span.probability();
  }
}
