package dev.rehear.training.learn;

import static dev.rehear.training.learn.Tables.repeat;
import static dev.rehear.training.learn.Tables.score;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rehear.core.engine.Forest;
import dev.rehear.core.engine.Rows;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import org.junit.jupiter.api.Test;

class ForestTrainerTest {
  private static final ForestTrainer TRAINER = ForestTrainer.withTrees(60);

  @Test
  void learnsXor() {
    Forest forest = TRAINER.train(Tables.xor(1000));
    assertThat(score(forest, 1, -1)).isGreaterThan(2);
    assertThat(score(forest, -1, 1)).isGreaterThan(2);
    assertThat(score(forest, 1, 1)).isLessThan(-2);
    assertThat(score(forest, -1, -1)).isLessThan(-2);
  }

  @Test
  void reachesTheLogOddsOfEachValueAndOfUnknown() {
    TrainingTable table = new TrainingTable(Tables.NAMES);
    repeat(table, 200, 180, Float.NaN, 0);
    repeat(table, 200, 40, -5, 0);
    repeat(table, 200, 100, 5, 0);
    Forest forest = TRAINER.train(table);
    assertThat(score(forest, Float.NaN, 0)).isCloseTo((float) Math.log(9), within(0.01f));
    assertThat(score(forest, -99, 0)).isCloseTo((float) Math.log(0.25), within(0.01f));
    assertThat(score(forest, 5, 0)).isCloseTo(0, within(0.01f));
  }

  /** The first row wins 6 times in 10, the second 3 times and neither once. */
  @Test
  void theRowsOfAGroupCompete() {
    TrainingTable table = new TrainingTable(Tables.NAMES);
    Rows rivals = new Rows(Tables.NAMES).resize(2);
    rivals.set(1, 0, 1);
    for (int i = 0; i < 500; i++) {
      table.addGroup(rivals, i % 10 < 6 ? 0 : i % 10 < 9 ? 1 : -1);
    }
    Forest forest = TRAINER.train(table);
    assertThat(score(forest, 0, 0)).isCloseTo((float) Math.log(6), within(0.01f));
    assertThat(score(forest, 1, 0)).isCloseTo((float) Math.log(3), within(0.01f));
  }

  @Test
  void withNothingToAskItGivesThePrior() {
    TrainingTable alike = new TrainingTable(Tables.NAMES);
    Tables.repeat(alike, 100, 75, 1, 1);
    assertThat(score(TRAINER.train(alike), 1, -1)).isCloseTo((float) Math.log(3), within(0.01f));
    Forest empty =
        Forest.read(new ModelInput(bytes(TRAINER.train(new TrainingTable(Tables.NAMES)))), 2);
    assertThat(score(empty, 1, 1)).isZero();
  }

  @Test
  void theSameTableGivesTheSameBytes() {
    assertThat(bytes(TRAINER.train(Tables.xor(300))))
        .isEqualTo(bytes(TRAINER.train(Tables.xor(300))));
  }

  private static byte[] bytes(Forest forest) {
    ModelOutput out = new ModelOutput();
    forest.write(out);
    return out.toByteArray();
  }
}
