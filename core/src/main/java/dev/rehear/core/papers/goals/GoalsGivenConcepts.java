package dev.rehear.core.papers.goals;

import dev.rehear.core.engine.Mlp;
import dev.rehear.core.engine.Rows;
import dev.rehear.core.papers.goals.concepts.ConceptModel;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Hashes;
import java.util.BitSet;

/**
 * P(G | C), by the goal network. Callers use few sets of concepts often, so it remembers its latest
 * answers. Belongs to one pipeline.
 */
final class GoalsGivenConcepts {
  /** How many probabilities are remembered: time against each interpreter's memory. */
  private static final int REMEMBERED = 1 << 14;

  private final ConceptModel concepts;
  private final Mlp network;
  private final Rows input;
  private final int goals;
  private final float[] logits;
  private final long[] keys;
  private final float[] probabilities;

  GoalsGivenConcepts(Understanding model, Schema schema) {
    concepts = model.concepts();
    network = model.network();
    input = new Rows(concepts.inputs(schema));
    goals = network.outputs();
    logits = new float[goals];
    keys = new long[1 + REMEMBERED / goals];
    probabilities = new float[keys.length * goals];
  }

  /** Writes each goal's probability from an offset on. The prompt is -1 if unknown. */
  void find(BitSet present, int prompt, float[] into, int offset) {
    long key = Hashes.pair(1, concepts.inputBeliefs() == null ? 0 : prompt);
    for (int c = present.nextSetBit(0); c >= 0; c = present.nextSetBit(c + 1)) {
      key = Hashes.pair(key, c);
    }
    int slot = (int) (((key >>> Integer.SIZE) * keys.length) >>> Integer.SIZE);
    if (keys[slot] != key) {
      keys[slot] = key;
      concepts.describe(present, prompt, input);
      network.score(input, logits);
      FastMath.softmax(logits, 0, goals);
      System.arraycopy(logits, 0, probabilities, slot * goals, goals);
    }
    System.arraycopy(probabilities, slot * goals, into, offset, goals);
  }
}
