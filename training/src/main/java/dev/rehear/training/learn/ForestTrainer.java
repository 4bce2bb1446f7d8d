package dev.rehear.training.learn;

import dev.rehear.core.engine.Forest;
import java.util.Set;

/**
 * Trains a {@link Forest} by gradient boosting on the logistic loss. Nothing is random: the same
 * table gives the same forest. The logits mean what those of an {@link MlpTrainer} with one output
 * do, so the rows of a group compete with each other and with "none of these".
 *
 * @param trees the number of trees, at least 1
 * @param rate the share of its Newton step that each tree takes
 * @param shrinkage added to each leaf's curvature, which pulls leaves with few rows towards 0
 */
public record ForestTrainer(int trees, float rate, float shrinkage) {
  /** Checks the settings. */
  public ForestTrainer {
    if (!(trees > 0 && rate > 0 && shrinkage > 0)) {
      throw new IllegalArgumentException("a forest's trees, rate and shrinkage must be positive");
    }
  }

  /** A forest of this size with the usual settings: the fewer the trees, the longer their steps. */
  public static ForestTrainer withTrees(int trees) {
    return new ForestTrainer(trees, Math.min(0.5f, 15f / trees), 10);
  }

  /** Trains on a table labelled 1 and 0. */
  public Forest train(TrainingTable table) {
    return train(table, Set.of());
  }

  /** The same, blind to the named columns. */
  public Forest train(TrainingTable table, Set<String> ignored) {
    return new Boosting(this, table, ignored).run();
  }
}
