package dev.rehear.training.hearing;

import static dev.rehear.core.pipeline.hearing.HearingMeasures.TERMS;

import dev.rehear.core.pipeline.hearing.HearingModel;
import dev.rehear.features.measures.FastMath;
import dev.rehear.training.hearing.Hearing.Heard;
import dev.rehear.training.learn.Adam;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the {@link HearingModel} under which the right frames are likeliest, and on a turn that has
 * none or means nothing, "none of these". The weights of Δloop are kept from going negative.
 */
public final class HearingFit {
  private static final int LOOP_BIAS = TERMS;
  private static final int TURN = TERMS + 1;
  private static final int WORST = TERMS + 2;

  private static final int STEPS = 600;
  private static final float RATE = 0.05f;

  /** The precision of the prior on each weight. More takes more calls to move a default. */
  private static final float PRIOR = 1;

  private final Adam adam = new Adam(WORST + 1);
  private final float[] gradient = adam.gradient;

  private HearingFit() {}

  /** Fits the weights, drawing them towards the usual ones, whose least accept is kept. */
  public static HearingModel fit(List<Hearing> hearings, HearingModel usual) {
    float[] mean = Arrays.copyOf(usual.scoreWeights(), WORST + 1);
    mean[LOOP_BIAS] = usual.loopBias();
    mean[TURN] = usual.turnWeight();
    mean[WORST] = usual.worstWeight();
    HearingFit fit = new HearingFit();
    float[] weights = fit.adam.values;
    System.arraycopy(mean, 0, weights, 0, mean.length);
    for (int step = 0; step < STEPS && !hearings.isEmpty(); step++) {
      HearingModel model = model(weights, usual);
      hearings.forEach(hearing -> fit.add(hearing, model));
      for (int i = 0; i < weights.length; i++) {
        fit.gradient[i] += PRIOR * (weights[i] - mean[i]);
      }
      fit.adam.step(RATE * (STEPS - step) / STEPS, 0);
      weights[TURN] = Math.max(0, weights[TURN]);
      weights[WORST] = Math.max(0, weights[WORST]);
    }
    return model(weights, usual);
  }

  private static HearingModel model(float[] weights, HearingModel usual) {
    return new HearingModel(
        Arrays.copyOf(weights, TERMS),
        weights[LOOP_BIAS],
        weights[TURN],
        weights[WORST],
        usual.leastAccept());
  }

  /** Adds the gradient of one turn's negative log-likelihood. */
  private void add(Hearing hearing, HearingModel model) {
    List<Heard> frames = hearing.frames();
    float[] chosen = new float[frames.size()];
    float[] kept = new float[frames.size()];
    for (int f = 0; f < chosen.length; f++) {
      chosen[f] = frames.get(f).score() + model.shift(frames.get(f).terms());
      kept[f] =
          frames.get(f).means() ? model.share(hearing.turnLoop(), frames.get(f).worstLoop()) : 0;
    }
    FastMath.choice(chosen, 0, chosen.length);
    float proposed = 0;
    int right = -1;
    for (int f = chosen.length - 1; f >= 0; f--) {
      proposed += chosen[f] * kept[f];
      right = frames.get(f).right() && frames.get(f).means() ? f : right;
    }
    float none = Math.max(1 - proposed, 1e-6f);
    float allPulls = right >= 0 ? -1 : proposed / none;
    for (int f = 0; f < chosen.length; f++) {
      // The slope of the loss in the log of this frame's confidence.
      float pull = right < 0 ? chosen[f] * kept[f] / none : f == right ? -1 : 0;
      addScore(frames.get(f).terms(), pull - chosen[f] * allPulls);
      if (hearing.hasLoop()) {
        float slope = pull * (1 - kept[f]);
        gradient[LOOP_BIAS] += slope;
        gradient[TURN] += slope * hearing.turnLoop();
        gradient[WORST] += slope * frames.get(f).worstLoop();
      }
    }
  }

  private void addScore(float[] terms, float slope) {
    for (int term = 0; term < TERMS; term++) {
      gradient[term] += slope * terms[term];
    }
  }
}
