package dev.rehear.training.partial;

import dev.rehear.training.corpus.Sample;
import java.util.ArrayList;
import java.util.List;

/** Chooses a threshold for a host that acts on the first partial result that reaches it. */
final class FirstAccepts {
  /** Under this, nothing is worth cutting a caller short for. */
  private static final float LOWEST = 0.7f;

  private static final float STEP = 0.005f;

  /** The wrong turns to spare. More is safer on a small corpus, and acts on fewer of its turns. */
  private static final int SPARE = 3;

  /** Fewer recognized turns show too little, and typed ones do not show what is said how often. */
  private static final int ENOUGH_REAL = 200;

  /**
   * Without those turns, the least sure accept may be wrong this many times as often as the aim
   * allows on average. More acts sooner, and trusts the calibration further.
   */
  private static final double UNSHOWN = 1.5;

  /** One partial result of a held-out turn. */
  record Look(float confidence, boolean right) {}

  private final List<List<Look>> real = new ArrayList<>();

  /** Takes a turn's results in the order in which they come. */
  void add(Sample sample, List<Look> looks) {
    if (!sample.isMadeUp()) {
      real.add(looks);
    }
  }

  /** The lowest threshold that keeps the wrong share of the turns acted on within the aim. */
  float threshold(double aim) {
    if (real.size() < ENOUGH_REAL) {
      return (float) Math.max(LOWEST, 1 - UNSHOWN * aim);
    }
    // Calibration alone keeps the promise here.
    float safe = (float) (1 - aim);
    for (int step = 0; LOWEST + step * STEP < safe; step++) {
      if (meets(LOWEST + step * STEP, aim)) {
        return LOWEST + step * STEP;
      }
    }
    return safe;
  }

  private boolean meets(float threshold, double aim) {
    List<Look> actedOn =
        real.stream()
            .flatMap(turn -> turn.stream().filter(look -> look.confidence >= threshold).limit(1))
            .toList();
    return actedOn.stream().filter(look -> !look.right).count() + SPARE <= aim * actedOn.size();
  }
}
