package dev.rehear.core.pipeline.live;

import dev.rehear.features.measures.FastMath;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;

/**
 * What a model has learned about turns that are not finished. Two logistic models over {@link
 * PartialCues} say how often a meaning that the words so far have lasts to the end, and how often
 * one that they lack still arrives, as "goodbye" does after "thank you".
 *
 * @param fullShapes the shapes of frame to which callers add nothing
 * @param keys numbers the cues that have weights
 * @param accept the least confidence from which a partial result may be accepted. A host acts on
 *     the first of a turn's many results that reaches it, so it is above that for finished turns.
 */
@SuppressWarnings("ArrayRecordComponent")
public record PartialModel(
    KeyIndex fullShapes, KeyIndex keys, float[] lasting, float[] arriving, float accept) {
  /** The log-odds of arriving before anything is learned: small corpora keep close to it. */
  public static final float SELDOM = -3;

  public static PartialModel read(ModelInput in) {
    KeyIndex fullShapes = KeyIndex.read(in);
    KeyIndex keys = KeyIndex.read(in);
    return new PartialModel(
        fullShapes, keys, in.readFloats(keys.size()), in.readFloats(keys.size()), in.readFloat());
  }

  public void write(ModelOutput out) {
    fullShapes.write(out);
    keys.write(out);
    out.writeFloats(lasting);
    out.writeFloats(arriving);
    out.writeFloat(accept);
  }

  /** The probability in the finished turn of what would have this confidence if it ended here. */
  float forecast(float confidence, PartialCues cues) {
    float lasts = 0;
    float arrives = SELDOM;
    for (int cue = 0; cue < cues.size(); cue++) {
      int index = keys.indexOf(cues.key(cue));
      if (index >= 0) {
        lasts += lasting[index] * cues.value(cue);
        arrives += arriving[index] * cues.value(cue);
      }
    }
    return confidence * FastMath.sigmoid(lasts) + (1 - confidence) * FastMath.sigmoid(arrives);
  }
}
