package dev.rehear.training.partial;

import dev.rehear.training.corpus.Sample;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** Chooses a threshold for a host that acts on the first partial result that reaches it. */
final class FirstAccepts {
  /** Under this, nothing is worth cutting a caller short for. */
  private static final float LOWEST = 0.7f;

  private static final float STEP = 0.005f;

  /** The standard errors to spare: fewer wrong turns than the aim against turns acted on early. */
  private static final double MARGIN = 0.5;

  /** With this many recognized turns, lists made up for typed examples have no say. */
  private static final int ENOUGH_REAL = 200;

  /** One partial result of a held-out turn. */
  record Look(float confidence, boolean right) {}

  private record Watched(int caller, List<Look> looks) {}

  private final List<Watched> all = new ArrayList<>();
  private final List<Watched> real = new ArrayList<>();

  /** Takes a turn's results in the order in which they come. */
  void add(Sample sample, List<Look> looks) {
    Watched turn = new Watched(sample.group(), looks);
    all.add(turn);
    if (!sample.isMadeUp()) {
      real.add(turn);
    }
  }

  /** The lowest threshold that keeps the wrong share of the turns acted on within the aim. */
  float threshold(double aim) {
    // Calibration alone keeps the promise here, however few turns there are to show it.
    float safe = (float) (1 - aim);
    for (int step = 0; LOWEST + step * STEP < safe; step++) {
      if (meets(real.size() >= ENOUGH_REAL ? real : all, LOWEST + step * STEP, aim)) {
        return LOWEST + step * STEP;
      }
    }
    return safe;
  }

  /** The variance is summed by caller, since one caller's errors go together. */
  private static boolean meets(List<Watched> turns, float threshold, double aim) {
    Int2DoubleOpenHashMap excessByCaller = new Int2DoubleOpenHashMap();
    for (Watched turn : turns) {
      turn.looks.stream()
          .filter(look -> look.confidence >= threshold)
          .findFirst()
          .ifPresent(look -> excessByCaller.addTo(turn.caller, (look.right ? 0 : 1) - aim));
    }
    double excess = excessByCaller.values().doubleStream().sum();
    double variance = excessByCaller.values().doubleStream().map(each -> each * each).sum();
    return excess + MARGIN * Math.sqrt(variance + 1) <= 0;
  }
}
