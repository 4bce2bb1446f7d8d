package dev.rehear.training.partial;

import dev.rehear.training.corpus.Sample;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** Chooses a threshold for a host that acts on the first partial result that reaches it. */
final class FirstAccepts {
  /** In hundredths. Under this, nothing is worth cutting a caller short for. */
  private static final int LOWEST = 70;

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
    for (int hundredths = LOWEST; hundredths / 100f < safe; hundredths++) {
      if (meets(real.size() >= ENOUGH_REAL ? real : all, hundredths / 100f, aim)) {
        return hundredths / 100f;
      }
    }
    return safe;
  }

  /** With one standard error to spare, summed by caller since one caller's errors go together. */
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
    return excess + Math.sqrt(variance + 1) <= 0;
  }
}
