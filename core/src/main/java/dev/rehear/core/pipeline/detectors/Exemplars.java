package dev.rehear.core.pipeline.detectors;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.List;

/**
 * How the classifier scored some examples of one goal. A sentence that scores as one of them did,
 * down to the goals that it is mistaken for, likely has that goal too. Immutable.
 */
public final class Exemplars {
  /** The most examples, which bounds the size and the time of a goal. */
  public static final int MOST = 16;

  /** The length of an example's scores. */
  public static final int LENGTH = Byte.MAX_VALUE;

  /** A turn's scores are scaled to this length, so that a dot product fits a lane. */
  private static final int TURN_LENGTH = 240;

  private static final int LANES = Long.SIZE / Short.SIZE;
  private static final int LONGS = MOST / LANES;
  private static final int FRACTION_BITS = 40;

  private final int[] goals;
  private final byte[] levels;

  /** For each of the goals, its score in every example, four to a long. */
  private final long[] packed;

  /**
   * Takes the arrays over.
   *
   * @param goals those whose scores are kept
   * @param levels for each example in turn, its scores for those goals
   */
  public Exemplars(int[] goals, byte[] levels) {
    this.goals = goals;
    this.levels = levels;
    packed = new long[LONGS * goals.length];
    for (int at = 0; at < levels.length; at++) {
      int example = at / goals.length;
      packed[at % goals.length * LONGS + example / LANES] +=
          (long) levels[at] << (example % LANES * Short.SIZE);
    }
  }

  /** Reads those of every goal, or of none. */
  static List<Exemplars> readAll(ModelInput in, int goals) {
    List<Exemplars> all = in.readList(i -> read(i, goals));
    ModelInput.check(all.isEmpty() || all.size() == goals, "a goal lacks its exemplars");
    return all;
  }

  private static Exemplars read(ModelInput in, int goals) {
    int[] kept = in.readInts(0, goals - 1);
    byte[] levels = in.readBytes();
    ModelInput.check(levels.length <= (long) MOST * kept.length, "a goal has too many exemplars");
    return new Exemplars(kept, levels);
  }

  void write(ModelOutput out) {
    out.writeInts(goals);
    out.writeBytes(levels);
  }

  /** The greatest cosine of an example's scores with a turn's, which have a length; at least 0. */
  float likeness(int[] scores, float length) {
    long scale = (long) (TURN_LENGTH * (float) (1L << FRACTION_BITS) / length);
    long a = 0;
    long b = 0;
    long c = 0;
    long d = 0;
    for (int i = 0; i < goals.length; i++) {
      long score = (scores[goals[i]] * scale + (1L << (FRACTION_BITS - 1))) >> FRACTION_BITS;
      a += score * packed[LONGS * i];
      b += score * packed[LONGS * i + 1];
      c += score * packed[LONGS * i + 2];
      d += score * packed[LONGS * i + 3];
    }
    int greatest = Math.max(Math.max(greatest(a), greatest(b)), Math.max(greatest(c), greatest(d)));
    return Math.max(0, greatest) / (float) (LENGTH * TURN_LENGTH);
  }

  private static int greatest(long lanes) {
    long lifted = lanes + 0x8000_8000_8000_8000L;
    int low = Math.max((char) lifted, (char) (lifted >>> Short.SIZE));
    int high = Math.max((char) (lifted >>> (2 * Short.SIZE)), (char) (lifted >>> (3 * Short.SIZE)));
    return Math.max(low, high) - 0x8000;
  }
}
