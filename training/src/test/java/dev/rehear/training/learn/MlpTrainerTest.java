package dev.rehear.training.learn;

import static dev.rehear.training.learn.Tables.score;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.core.engine.Mlp;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MlpTrainerTest {
  private static final MlpTrainer TRAINER = MlpTrainer.withOutputs(1);

  @Test
  void learnsXorAndRepeatsItself() {
    Mlp mlp = TRAINER.train(Tables.xor(4000), 1);
    assertThat(score(mlp, 1, -1)).isGreaterThan(2);
    assertThat(score(mlp, -1, 1)).isGreaterThan(2);
    assertThat(score(mlp, 1, 1)).isLessThan(-2);
    assertThat(score(mlp, -1, -1)).isLessThan(-2);
    assertThat(score(TRAINER.train(Tables.xor(4000), 1), 1, 1)).isEqualTo(score(mlp, 1, 1));
  }

  @Test
  void anIgnoredColumnChangesNothing() {
    Mlp mlp = TRAINER.ignoring(Set.of("b")).train(Tables.xor(500), 1);
    assertThat(score(mlp, 1, -1)).isEqualTo(score(mlp, 1, 1));
  }
}
