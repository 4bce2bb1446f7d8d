package dev.rehear.core.papers.tagger;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * An interpolation of some dialogue states' models.
 *
 * @param logPrior added once to a sentence's score, for when mixtures compete
 * @param weights one for each of the states; they sum to 1
 */
@SuppressWarnings("ArrayRecordComponent")
public record Mixture(float logPrior, int[] states, float[] weights) {
  /** The model of all turns, whatever their state. */
  public static final Mixture GENERAL = of(0, 0);

  /** One state's model alone. */
  public static Mixture of(int state, float logPrior) {
    return new Mixture(logPrior, new int[] {state}, new float[] {1});
  }

  static Mixture read(ModelInput in, int stateCount) {
    float logPrior = in.readFloat();
    int[] states = in.readInts(0, stateCount - 1);
    ModelInput.check(states.length <= stateCount, "a mixture repeats a state");
    return new Mixture(logPrior, states, in.readFloats(states.length));
  }

  void write(ModelOutput out) {
    out.writeFloat(logPrior);
    out.writeInts(states);
    out.writeFloats(weights);
  }
}
