package dev.rehear.core.pipeline.hearing;

import dev.rehear.features.measures.FastMath;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * What a lattice and Δloop say about a frame. The lattice's terms are added to the frame's score,
 * and so may change the winner. Δloop cannot tell rivals apart, since they share one stretch of the
 * phone loop. It only takes a share off each confidence, and a lower one never takes less.
 *
 * @param scoreWeights for the {@link HearingMeasures#terms}
 * @param loopBias with the next two, gives the log-odds of the share that is kept
 * @param turnWeight for the {@link HearingMeasures#turnLoop}; not negative
 * @param worstWeight for the {@link HearingMeasures#worstLoop}; not negative
 * @param leastAccept a frame that is weighed so and is less sure is confirmed at most
 */
@SuppressWarnings("ArrayRecordComponent")
public record HearingModel(
    float[] scoreWeights, float loopBias, float turnWeight, float worstWeight, float leastAccept) {

  static HearingModel read(ModelInput in) {
    HearingModel model =
        new HearingModel(
            in.readFloats(HearingMeasures.TERMS),
            in.readFloat(),
            in.readFloat(),
            in.readFloat(),
            in.readFloat());
    ModelInput.check(model.turnWeight >= 0 && model.worstWeight >= 0, "Δloop counts backwards");
    return model;
  }

  void write(ModelOutput out) {
    out.writeFloats(scoreWeights);
    out.writeFloat(loopBias);
    out.writeFloat(turnWeight);
    out.writeFloat(worstWeight);
    out.writeFloat(leastAccept);
  }

  /** What is added to the score of a frame with these terms. */
  public float shift(float[] terms) {
    float shift = 0;
    for (int term = 0; term < terms.length; term++) {
      shift += scoreWeights[term] * terms[term];
    }
    return shift;
  }

  /** The share of its confidence that a frame or a claim keeps; all if Δloop is unknown. */
  public float share(float turnLoop, float worstLoop) {
    return Float.isNaN(turnLoop)
        ? 1
        : FastMath.sigmoid(loopBias + turnWeight * turnLoop + worstWeight * worstLoop);
  }
}
