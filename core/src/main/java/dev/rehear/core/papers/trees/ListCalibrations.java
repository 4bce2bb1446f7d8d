package dev.rehear.core.papers.trees;

import dev.rehear.core.engine.Calibration;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * The maps from scores to probabilities. A score speaks only of concepts, so a frame's map also
 * takes the probability of its goal.
 *
 * @param winner for the chosen frame
 * @param alternative for another frame, given that the chosen one is wrong
 * @param concept for a concept of the chosen frame, from its own score and the frame's
 */
public record ListCalibrations(Calibration winner, Calibration alternative, Calibration concept) {
  /** The number of scores that each map takes. */
  static final int SCORES = 2;

  /** Leaves the scores as they are. */
  public static final ListCalibrations RAW =
      new ListCalibrations(
          Calibration.identity(SCORES), Calibration.identity(SCORES), Calibration.identity(SCORES));

  static ListCalibrations read(ModelInput in) {
    return new ListCalibrations(
        Calibration.read(in, SCORES), Calibration.read(in, SCORES), Calibration.read(in, SCORES));
  }

  void write(ModelOutput out) {
    winner.write(out);
    alternative.write(out);
    concept.write(out);
  }
}
