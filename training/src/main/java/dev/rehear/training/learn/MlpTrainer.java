package dev.rehear.training.learn;

import dev.rehear.core.engine.Kernels;
import dev.rehear.core.engine.Mlp;
import java.util.Set;

/**
 * Trains an {@link Mlp} by minibatch descent. The same table and seed give the same network.
 *
 * <p>With one output, a row's probability is its exponentiated logit over 1 plus the sum of its
 * group's: the 1 stands for "none of these", and a group of one row is plain logistic regression.
 * With more outputs, labels are classes and each row is a softmax.
 *
 * @param hidden the number of hidden units, rounded up to whole blocks
 * @param outputs the number of logits for a row
 * @param epochs passes over the table; a small table gets more, so that descent has time to settle
 * @param decay pulls weights towards 0, in proportion to how few rows there are
 * @param ignored columns that the network may not use, for measuring what they add
 */
public record MlpTrainer(int hidden, int outputs, int epochs, float decay, Set<String> ignored) {
  /** A network that sees every column. */
  public MlpTrainer(int hidden, int outputs, int epochs, float decay) {
    this(hidden, outputs, epochs, decay, Set.of());
  }

  /** A network of one block with the usual settings. */
  public static MlpTrainer withOutputs(int outputs) {
    return new MlpTrainer(Kernels.BLOCK, outputs, 12, 1000);
  }

  /** The same, blind to the named columns. */
  public MlpTrainer ignoring(Set<String> columns) {
    return new MlpTrainer(hidden, outputs, epochs, decay, columns);
  }

  /** Trains on the table. */
  public Mlp train(TrainingTable table, long seed) {
    return new Backpropagation(this, table, seed).run();
  }
}
