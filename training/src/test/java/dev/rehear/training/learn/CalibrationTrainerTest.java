package dev.rehear.training.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rehear.core.engine.Calibration;
import java.util.List;
import org.junit.jupiter.api.Test;

class CalibrationTrainerTest {
  private final TrainingTable table = new TrainingTable(List.of("score"));

  @Test
  void givesEachScoreTheShareOfItsRowsThatAreRight() {
    add(0.5f, 200, 800);
    add(0.9f, 500, 500);
    add(0.999f, 800, 200);

    Calibration calibration = CalibrationTrainer.train(table);

    assertThat(calibration.probability(new float[] {0.5f})).isCloseTo(0.2f, within(0.02f));
    assertThat(calibration.probability(new float[] {0.9f})).isCloseTo(0.5f, within(0.02f));
    assertThat(calibration.probability(new float[] {0.999f})).isCloseTo(0.8f, within(0.02f));
  }

  @Test
  void recoversFromScoresThatAreSureAndWrong() {
    add(1, 100, 900);
    add(0, 900, 100);

    Calibration calibration = CalibrationTrainer.train(table);

    assertThat(calibration.probability(new float[] {1})).isCloseTo(0.1f, within(0.01f));
    assertThat(calibration.probability(new float[] {0})).isCloseTo(0.9f, within(0.01f));
  }

  @Test
  void leavesScoresAloneWithoutRows() {
    Calibration calibration = CalibrationTrainer.train(table);

    assertThat(calibration.probability(new float[] {0.3f})).isCloseTo(0.3f, within(0.001f));
    assertThat(calibration.probability(new float[] {Float.NaN})).isCloseTo(0.5f, within(0.001f));
  }

  private void add(float score, int right, int wrong) {
    for (int row = 0; row < right + wrong; row++) {
      table.add(row < right ? 1 : 0, score);
    }
  }
}
