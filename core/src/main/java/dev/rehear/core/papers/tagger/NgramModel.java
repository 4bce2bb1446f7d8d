package dev.rehear.core.papers.tagger;

import dev.rehear.features.measures.FastMath;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * The probability of a word with its tag, after the word and tag before. It backs off to that of
 * the tag after the tag before, times that of the word under its tag. State 0 is the general model,
 * and each other was trained on the turns of one dialogue state. Immutable.
 *
 * @param tagShares P(tag), a row of states for each tag
 * @param emissions P(word | tag), a row of states for each unit
 */
@SuppressWarnings("ArrayRecordComponent")
public record NgramModel(
    Units units,
    int states,
    Bigrams unitPairs,
    Bigrams tagPairs,
    float[] tagShares,
    float[] emissions) {

  /** The most states, the general one included. */
  public static final int MOST_STATES = 16;

  private static final float LEAST_PROBABILITY = 1e-30f;

  static NgramModel read(ModelInput in, int tokens, int tags) {
    Units units = Units.read(in, tokens, tags);
    int states = in.readInt(1, MOST_STATES);
    return new NgramModel(
        units,
        states,
        Bigrams.read(in, units.size(), states),
        Bigrams.read(in, tags, states),
        in.readFloats((long) tags * states),
        in.readFloats((long) units.size() * states));
  }

  void write(ModelOutput out) {
    units.write(out);
    out.writeInt(states);
    unitPairs.write(out);
    tagPairs.write(out);
    out.writeFloats(tagShares);
    out.writeFloats(emissions);
  }

  /** The probability of a unit after another. */
  public float probability(int previous, int unit, Mixture mixture) {
    return probability(previous, unit, unitPairs.find(previous, unit), mixture);
  }

  /** The same, given the row of the pair. */
  float probability(int previous, int unit, int unitRow, Mixture mixture) {
    int previousTag = units.tag(previous);
    int tag = units.tag(unit);

    int tagRow = tagPairs.find(previousTag, tag);
    float sum = 0;
    for (int i = 0; i < mixture.states().length; i++) {
      int state = mixture.states()[i];
      float ofTag =
          tagPairs.probability(tagRow, previousTag, state, tagShares[tag * states + state]);
      float simpler = ofTag * emissions[unit * states + state];
      sum += mixture.weights()[i] * unitPairs.probability(unitRow, previous, state, simpler);
    }
    return sum;
  }

  /** Its logarithm, which is always finite. */
  float logProbability(int previous, int unit, Mixture mixture) {
    return log(probability(previous, unit, mixture));
  }

  static float log(float probability) {
    return FastMath.log(FastMath.min(1, FastMath.max(LEAST_PROBABILITY, probability)));
  }
}
