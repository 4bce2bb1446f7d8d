package dev.rehear.training.learn;

import static dev.rehear.training.learn.Tables.repeat;
import static dev.rehear.training.learn.Tables.score;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.core.engine.DecisionTree;
import dev.rehear.core.engine.Rows;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TreeTrainerTest {
  /**
   * Of 20 rows, 10 are right: an impurity of 0.5. Asking about a leaves 4 of 10 and 6 of 10, or
   * 0.48. Asking about b leaves 2 of 10 and 8 of 10, or 0.32.
   */
  private static TrainingTable example() {
    TrainingTable table = new TrainingTable(Tables.NAMES);
    repeat(table, 5, 1, 0, 0);
    repeat(table, 5, 1, 1, 0);
    repeat(table, 5, 3, 0, 1);
    repeat(table, 5, 5, 1, 1);
    return table;
  }

  @Test
  void asksWhatLowersImpurityMostAndStopsWhereNothingDoes() {
    DecisionTree tree = new TreeTrainer(2).train(example());
    assertThat(tree.path(new Rows(Tables.NAMES).resize(1), 0))
        .containsExactly(new DecisionTree.Step(1, 0.5f, false, 0.2f));
    assertThat(tree.size()).isEqualTo(5);
    assertThat(score(tree, 0, 1)).isEqualTo(0.6f);
    assertThat(score(tree, 1, 1)).isEqualTo(1);
  }

  @Test
  void stopsAtNodesBelowTheLeastSize() {
    assertThat(score(new TreeTrainer(10).train(example()), 1, 1)).isEqualTo(1);
    assertThat(score(new TreeTrainer(11).train(example()), 1, 1)).isEqualTo(0.8f);
    assertThat(score(new TreeTrainer(21).train(example()), 1, 1)).isEqualTo(0.5f);
  }

  @Test
  void ignoresColumnsOnRequest() {
    assertThat(score(new TreeTrainer(2, 0, Set.of("b")).train(example()), 1, 1)).isEqualTo(0.6f);
  }

  @Test
  void anEmptyTableGivesOneLeaf() {
    assertThat(score(new TreeTrainer(0).train(new TrainingTable(Tables.NAMES)), 1, 1)).isZero();
  }

  @Property(seed = "1", tries = 50)
  void eachScoreIsTheShareOfRightRowsAmongThoseThatGetIt(@ForAll Random random) {
    float[] odd = {Float.NaN, 0f, -0f, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY};
    TrainingTable table = new TrainingTable(Tables.NAMES);
    for (int row = 0; row < 150; row++) {
      table.add(random.nextInt(2), odd[random.nextInt(odd.length)], random.nextFloat());
    }
    DecisionTree tree = new TreeTrainer(1 + random.nextInt(40)).train(table);
    double[] scores =
        IntStream.range(0, table.size())
            .mapToDouble(row -> score(tree, table.get(row, 0), table.get(row, 1)))
            .toArray();
    for (double score : scores) {
      var alike = IntStream.range(0, table.size()).filter(row -> scores[row] == score);
      assertThat((float) alike.map(table::label).average().orElseThrow()).isEqualTo((float) score);
    }
  }
}
