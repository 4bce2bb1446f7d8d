package dev.rehear.training.stages;

import dev.rehear.Frame;
import dev.rehear.core.format.StoredPolicy;
import dev.rehear.training.stages.Fitted.Guess;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Chooses a policy's thresholds from what a method made of held-out turns. */
public final class Thresholds {
  /** Whatever the aim allows, nothing is accepted that is barely likelier right than wrong. */
  private static final double LEAST_ACCEPT = 0.7;

  /** Made-up lists cannot show how many of a real recognizer's turns will be just that likely. */
  private static final double LEAST_ACCEPT_IF_TYPED = 0.87;

  /** Nor how often new words will shift the edge of an open value. More confirms more. */
  private static final double LEAST_ACCEPT_IF_TYPED_AND_OPEN = 0.9;

  /** The standard errors that the count of wrong turns keeps to spare. */
  private static final double SPARE = 2;

  /** With few examples, the whole model is that much better than those that lack a fifth. */
  private static final double SPARE_IF_TYPED = 0.5;

  /**
   * However many calls there are, this share of the aim is kept to spare, since later callers are
   * often harder to hear. More accepts less.
   */
  private static final double LEAST_SPARE = 0.25;

  /** Below this, asking again costs the caller less than a confirmation that will be denied. */
  private static final double CONFIRM = 0.3;

  /** With this many recognized turns, lists made up for typed examples have no say. */
  private static final int ENOUGH_REAL = 200;

  private Thresholds() {}

  /**
   * Accepts as many turns as keep the share of wrong ones within the aim: by what the confidences
   * imply, and by count with some to spare. One speaker's errors go together, so the variance is
   * summed by speaker.
   */
  public static StoredPolicy choose(List<Guess> heldOut, double aim, boolean hasOpenTypes) {
    List<Guess> real = heldOut.stream().filter(g -> !g.example().sample().isMadeUp()).toList();
    boolean fromCalls = real.size() >= ENOUGH_REAL;
    double spare = fromCalls ? SPARE : SPARE_IF_TYPED;
    List<Guess> surestFirst =
        (fromCalls ? real : heldOut)
            .stream()
                .filter(guess -> !guess.doubted() && !guess.frame().goal().equals(Frame.NONE))
                .sorted(Comparator.comparingDouble(guess -> -guess.confidence()))
                .toList();
    // Calibration alone keeps the promise here, however few turns there are to show it.
    double accept = 1 - aim;
    double wrong = 0;
    double implied = 0;
    double variance = 0;
    Int2DoubleOpenHashMap excessByGroup = new Int2DoubleOpenHashMap();
    for (int taken = 1; taken <= surestFirst.size(); taken++) {
      Guess guess = surestFirst.get(taken - 1);
      wrong += guess.right() ? 0 : 1;
      implied += 1 - guess.confidence();
      double excess = (guess.right() ? 0 : 1) - aim;
      double before = excessByGroup.addTo(guess.example().sample().group(), excess);
      variance += excess * (2 * before + excess);
      boolean tied =
          taken < surestFirst.size() && surestFirst.get(taken).confidence() == guess.confidence();
      double margin =
          Math.max(spare * Math.sqrt(variance + 1), fromCalls ? LEAST_SPARE * aim * taken : 0);
      if (!tied && Math.max(wrong + margin, implied) <= aim * taken) {
        accept = Math.min(accept, guess.confidence());
      }
    }
    double leastIfTyped = hasOpenTypes ? LEAST_ACCEPT_IF_TYPED_AND_OPEN : LEAST_ACCEPT_IF_TYPED;
    accept = Math.max(accept, Math.min(fromCalls ? LEAST_ACCEPT : leastIfTyped, 1 - aim));
    return new StoredPolicy(accept, Math.min(CONFIRM, accept), Map.of(), Map.of());
  }
}
