package dev.rehear.training.corpus;

import static dev.rehear.training.corpus.TrainingCorpus.FOLDS;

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

  /** Takes a part from each fold, once, and trains on those parts. Both steps are parallel. */
  public static <P, T> Folded<T> train(IntFunction<P> partOfFold, Function<List<P>, T> trainer) {
    List<P> parts = eachFold(partOfFold);
    return of(
        without ->
            trainer.apply(
                IntStream.range(0, FOLDS)
                    .filter(fold -> fold != without)
                    .mapToObj(parts::get)
                    .toList()));
  }

  /** As {@link #train}, for a trainer that takes the folds' items as one list. */
  public static <I, T> Folded<T> trainPooled(
      IntFunction<List<I>> itemsOfFold, Function<List<I>, T> trainer) {
    return train(
        itemsOfFold, parts -> trainer.apply(parts.stream().flatMap(List::stream).toList()));
  }

  /** Makes the model without each fold, and the whole one for {@code FOLDS}, in parallel. */
  public static <T> Folded<T> of(IntFunction<T> without) {
    return new Folded<>(IntStream.rangeClosed(0, FOLDS).parallel().mapToObj(without).toList());
  }

  /** Computes something of each fold, in parallel. */
  public static <P> List<P> eachFold(IntFunction<P> part) {
    return IntStream.range(0, FOLDS).parallel().mapToObj(part).toList();
  }

  /** The model that never saw a fold; for {@code FOLDS}, the whole one. */
  public T without(int fold) {
    return models.get(fold);
  }

  public T whole() {
    return models.get(FOLDS);
  }
}
