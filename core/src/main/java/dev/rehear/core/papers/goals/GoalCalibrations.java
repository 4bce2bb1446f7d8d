package dev.rehear.core.papers.goals;

import dev.rehear.core.engine.Calibration;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.List;

/** Turns what {@link GoalPicker} knows of the winner, a rival or a claim into a probability. */
public record GoalCalibrations(Calibration winner, Calibration rival, Calibration claim) {
  public static final List<String> WINNER = List.of("frame", "goal", "values", "heard", "silent");
  public static final List<String> RIVAL = List.of("frame");
  public static final List<String> CLAIM = List.of("readings", "goal", "heard");

  /** Leaves the method's own probabilities as they are. */
  public static final GoalCalibrations RAW =
      new GoalCalibrations(
          Calibration.identity(WINNER.size()),
          Calibration.identity(RIVAL.size()),
          Calibration.identity(CLAIM.size()));

  static GoalCalibrations read(ModelInput in) {
    return new GoalCalibrations(
        Calibration.read(in, WINNER.size()),
        Calibration.read(in, RIVAL.size()),
        Calibration.read(in, CLAIM.size()));
  }

  void write(ModelOutput out) {
    winner.write(out);
    rival.write(out);
    claim.write(out);
  }
}
