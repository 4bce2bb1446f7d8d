package dev.rehear.features.measures;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Names;
import java.util.List;

/**
 * Shares a probability of 1 among a list's hypotheses. Scores count only on a scale that training
 * saw; otherwise the rank does, with the recognizer's own confidences where all are known.
 */
public final class ListWeights {
  /** Names a scale that was not learned from the user's recognizer, and so is tried for any. */
  public static final String ANY_RECOGNIZER = "*";

  private static final int TABULATED_RANKS = 32;

  /** Keeps a hypothesis with confidence 0 in play. */
  private static final float CONFIDENCE_FLOOR = 0.02f;

  private final float rankExponent;
  private final List<Scale> scales;
  private final Names recognizers;
  private final boolean assumed;
  private final float[] byRank = new float[TABULATED_RANKS];

  /**
   * One recognizer's scores.
   *
   * @param recognizer its name, or {@code ""}
   * @param temperature what its scores are divided by
   * @param leastStep with {@code mostStep}, bounds its {@link #step}; a list outside is another's
   */
  public record Scale(String recognizer, float temperature, float leastStep, float mostStep) {}

  /** Takes the scales, commonest first: that one serves lists that name no recognizer. */
  public ListWeights(float rankExponent, List<Scale> scales) {
    this.rankExponent = rankExponent;
    this.scales = List.copyOf(scales);
    recognizers = new Names(scales.stream().map(Scale::recognizer).toList());
    assumed = recognizers.indexOf(ANY_RECOGNIZER) == 0;
    for (int rank = 0; rank < TABULATED_RANKS; rank++) {
      byRank[rank] = ofRank(rank);
    }
  }

  public static ListWeights read(ModelInput in) {
    float rankExponent = in.readFloat();
    List<Scale> scales =
        in.readList(i -> new Scale(i.readString(), i.readFloat(), i.readFloat(), i.readFloat()));
    ModelInput.check(rankExponent >= 0, "ranks are weighted backwards");
    ModelInput.check(scales.stream().allMatch(s -> s.temperature > 0), "a scale is not positive");
    return new ListWeights(rankExponent, scales);
  }

  public void write(ModelOutput out) {
    out.writeFloat(rankExponent);
    out.writeList(
        scales,
        (scale, o) -> {
          o.writeString(scale.recognizer);
          o.writeFloat(scale.temperature);
          o.writeFloat(scale.leastStep);
          o.writeFloat(scale.mostStep);
        });
  }

  /** The same weights for ranks, with this as the only scale for scores. */
  public ListWeights with(Scale scale) {
    return new ListWeights(rankExponent, List.of(scale));
  }

  /** Whether the scale is one for {@link #ANY_RECOGNIZER}. */
  public boolean isAssumed() {
    return assumed;
  }

  /** Whether this recognizer's scores are taken to be on the commonest scale. */
  public boolean isUsual(CharSequence recognizer) {
    return scaleOf(recognizer) == 0;
  }

  /** The temperature of the commonest scale, or 0 if there is none. */
  public float usualTemperature() {
    return scales.isEmpty() ? 0 : scales.get(0).temperature;
  }

  /** How far a list's scores lie below its highest, on average; not finite if any score is not. */
  public static double step(Hypotheses list) {
    return step(list, highest(list));
  }

  /** Fills one weight for each hypothesis, and returns whether the scores were used. */
  public boolean weigh(Hypotheses list, CharSequence recognizer, float[] weights) {
    int size = list.size();
    int known = scaleOf(recognizer);
    boolean scored = known >= 0 && size > 0 && byScore(list, scales.get(known), weights);
    if (!scored) {
      byRankAndConfidence(list, weights);
    }
    float sum = 0;
    for (int h = 0; h < size; h++) {
      sum += weights[h];
    }
    float share = 1 / sum;
    for (int h = 0; h < size; h++) {
      // The floor keeps products of weights clear of zero, and of slow subnormal numbers.
      weights[h] = weights[h] * share + 1e-9f;
    }
    return scored;
  }

  private int scaleOf(CharSequence recognizer) {
    boolean usual = assumed || (recognizer.isEmpty() && !scales.isEmpty());
    return usual ? 0 : recognizers.indexOf(recognizer);
  }

  private static boolean byScore(Hypotheses list, Scale scale, float[] weights) {
    double highest = highest(list);
    double step = step(list, highest);
    if (!(step <= scale.mostStep && (step >= scale.leastStep || list.size() <= 2))) {
      return false;
    }
    float flattening = 1 / scale.temperature;
    for (int h = 0; h < list.size(); h++) {
      weights[h] = FastMath.exp((float) -below(list, h, highest) * flattening);
    }
    return true;
  }

  private void byRankAndConfidence(Hypotheses list, float[] weights) {
    boolean confident = true;
    for (int h = 0; h < list.size() && confident; h++) {
      confident = list.confidence(h) >= 0 && list.confidence(h) <= 1;
    }
    for (int h = 0; h < list.size(); h++) {
      float weight = h < TABULATED_RANKS ? byRank[h] : ofRank(h);
      weights[h] = confident ? weight * ((float) list.confidence(h) + CONFIDENCE_FLOOR) : weight;
    }
  }

  private float ofRank(int rank) {
    return FastMath.exp(-rankExponent * FastMath.log(rank + 1f));
  }

  private static double highest(Hypotheses list) {
    double highest = Double.NEGATIVE_INFINITY;
    for (int h = 0; h < list.size(); h++) {
      highest = list.score(h) > highest ? list.score(h) : highest;
    }
    return highest;
  }

  /** Some recognizers give their best path apart from the list, without a score. */
  private static double below(Hypotheses list, int hypothesis, double highest) {
    boolean unscoredBest = hypothesis == 0 && Double.isNaN(list.score(0)) && list.size() > 1;
    return unscoredBest ? 0 : highest - list.score(hypothesis);
  }

  private static double step(Hypotheses list, double highest) {
    double below = 0;
    for (int h = 0; h < list.size(); h++) {
      below += below(list, h, highest);
    }
    return below / list.size();
  }
}
