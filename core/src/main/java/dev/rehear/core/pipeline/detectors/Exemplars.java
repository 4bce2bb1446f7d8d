package dev.rehear.core.pipeline.detectors;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.List;

/**
 * How the classifier scored some examples of one goal. A sentence that scores as one of them did,
 * down to the goals that it is mistaken for, likely has that goal too. Immutable.
 *
 * @param goals those whose scores are kept
 * @param levels for each example in turn, its scores for those goals, at a length of {@link #UNIT}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Exemplars(int[] goals, byte[] levels) {
  public static final int UNIT = Byte.MAX_VALUE;

  /** Reads those of every goal, or of none. */
  static List<Exemplars> readAll(ModelInput in, int goals) {
    List<Exemplars> all = in.readList(i -> read(i, goals));
    ModelInput.check(all.isEmpty() || all.size() == goals, "a goal lacks its exemplars");
    return all;
  }

  private static Exemplars read(ModelInput in, int goals) {
    int[] kept = in.readInts(0, goals - 1);
    byte[] levels = in.readBytes();
    ModelInput.check(
        kept.length > 0 && kept.length <= goals && levels.length % kept.length == 0,
        "an exemplar is not whole");
    return new Exemplars(kept, levels);
  }

  void write(ModelOutput out) {
    out.writeInts(goals);
    out.writeBytes(levels);
  }

  /** The greatest dot product of a turn's scores with an example's of length 1. */
  float greatestProduct(int[] scores) {
    long greatest = 0;
    for (int first = 0; first < levels.length; first += goals.length) {
      long product = 0;
      for (int i = 0; i < goals.length; i++) {
        product += (long) levels[first + i] * scores[goals[i]];
      }
      greatest = Math.max(greatest, product);
    }
    return greatest / (float) UNIT;
  }
}
