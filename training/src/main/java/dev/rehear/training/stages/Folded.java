package dev.rehear.training.stages;

import dev.rehear.training.corpus.TrainingCorpus;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A stage trained on all folds, for serving, and once without each fold. The next stage trains on
 * what these say of the fold that they never saw; otherwise it would learn to trust memorised
 * answers.
 */
public final class Folded<T> {
  private final List<T> models;

  private Folded(List<T> models) {
    this.models = models;
  }

  /** Trains on the parts, one from each fold, in parallel. */
  public static <P, T> Folded<T> train(List<P> parts, Function<List<P>, T> trainer) {
    return of(
        without ->
            trainer.apply(
                IntStream.range(0, TrainingCorpus.FOLDS)
                    .filter(fold -> fold != without)
                    .mapToObj(parts::get)
                    .toList()));
  }

  /**
   * Makes the model without each fold, and the whole one for {@link TrainingCorpus#FOLDS}, in
   * parallel.
   */
  public static <T> Folded<T> of(IntFunction<T> without) {
    return new Folded<>(
        IntStream.rangeClosed(0, TrainingCorpus.FOLDS).parallel().mapToObj(without).toList());
  }

  /** Computes something of each fold, in parallel. */
  public static <P> List<P> eachFold(IntFunction<P> part) {
    return IntStream.range(0, TrainingCorpus.FOLDS).parallel().mapToObj(part).toList();
  }

  /** The model that never saw a fold; for {@link TrainingCorpus#FOLDS}, the whole one. */
  public T without(int fold) {
    return models.get(fold);
  }

  public T whole() {
    return models.get(TrainingCorpus.FOLDS);
  }
}
