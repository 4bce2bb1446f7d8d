package dev.rehear.core.pipeline.detectors;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.evidence.Sentences;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * Says from the words around a value whether it fills a label: "from Leeds" or "to Leeds". It is a
 * linear model over hashed cues, and a cue's weights for all labels lie side by side.
 */
public final class Roles {
  /** The number of cues around one value. */
  public static final int CUES = 8;

  private static final int BITS = 14;

  /** The number of weights. */
  public static final int SIZE = 1 << BITS;

  private final float[] weights;

  /** Takes the array over. */
  public Roles(float[] weights) {
    this.weights = weights;
  }

  public static Roles read(ModelInput in) {
    return new Roles(in.readFloats(SIZE));
  }

  public void write(ModelOutput out) {
    out.writeFloats(weights);
  }

  /** Fills {@link #CUES} cues for the words {@code from} to {@code to} of a hypothesis. */
  public static void cues(Evidence evidence, int hypothesis, int from, int to, int[] cues) {
    Sentences sentences = evidence.sentences();
    int start = sentences.position(from);
    int end = sentences.position(Math.max(from, to - 1));
    int before = sentences.token(start - 1);
    int after = sentences.token(end + 1);
    int earlier = sentences.token(Math.max(start - 2, sentences.boundary(hypothesis)));
    int later = sentences.token(Math.min(end + 2, sentences.boundary(hypothesis + 1)));
    cues[0] = cue(0, 0, 0);
    cues[1] = cue(1, before, 0);
    cues[2] = cue(2, before, earlier);
    cues[3] = cue(3, earlier, 0);
    cues[4] = cue(4, after, 0);
    cues[5] = cue(5, after, later);
    cues[6] = cue(6, before, after);
    cues[7] = cue(7, evidence.prompt(), 0);
  }

  /** Where a cue's weight for a label is. */
  public static int slot(int cue, int label) {
    return (cue + label) & (SIZE - 1);
  }

  /** The log-odds that the value with these cues fills the label. */
  public float logit(int[] cues, int label) {
    float sum = 0;
    for (int i = 0; i < CUES; i++) {
      sum += weights[slot(cues[i], label)];
    }
    return sum;
  }

  private static int cue(int kind, int first, int second) {
    long key = (kind + 1L) << 42 | (first + 1L) << 21 | second;
    return (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - BITS));
  }
}
