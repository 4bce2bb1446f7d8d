package dev.rehear.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.store.ModelInput;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ForestTest {
  @Property(seed = "1")
  void bothKernelsGiveAStoredForestTheSumOfRecursiveTrees(@ForAll Random random) {
    int columns = 1 + random.nextInt(40);
    Forest forest = forest(random, random.nextInt(12), columns);
    Forest stored = Forest.read(new ModelInput(Samples.bytes(forest::write)), columns);
    Rows rows = Samples.rows(random, columns);
    float[] cells = rows.cells().clone();
    float[] expected = new float[rows.size()];
    for (int row = 0; row < rows.size(); row++) {
      for (int tree = 0; tree < forest.trees(); tree++) {
        expected[row] += descend(forest, tree, 0, 0, rows, row);
      }
    }
    for (Kernels kernels : List.of(Kernels.plain(), Kernels.best())) {
      assertThat(Samples.scores((in, out) -> stored.score(kernels, in, out), rows))
          .isEqualTo(expected);
    }
    assertThat(rows.cells()).isEqualTo(cells);
  }

  @Property(seed = "2", tries = 10)
  void damageIsRefusedOrHarmless(@ForAll Random random) {
    byte[] stored = Samples.bytes(forest(random, 2, 5)::write);
    assertThat(Samples.refusals(stored, in -> Forest.read(in, 5), Samples.rows(random, 5)))
        .isPositive();
  }

  private static float descend(Forest forest, int tree, int level, int leaf, Rows rows, int row) {
    if (level == Forest.DEPTH) {
      return forest.leaf(tree, leaf);
    }
    boolean above = rows.get(row, forest.column(tree, level)) > forest.threshold(tree, level);
    return descend(forest, tree, level + 1, above ? leaf + (1 << level) : leaf, rows, row);
  }

  private static Forest forest(Random random, int trees, int columns) {
    float[] thresholds = new float[trees * Forest.DEPTH];
    for (int i = 0; i < thresholds.length; i++) {
      thresholds[i] = Samples.finite(random);
    }
    return new Forest(
        random.ints(thresholds.length, 0, columns).toArray(),
        thresholds,
        Samples.gaussians(random, trees * Forest.LEAVES));
  }
}
