package dev.rehear.training.stages;

import dev.rehear.training.corpus.Options;
import java.util.List;
import java.util.Map;

/** Trains one method. */
public interface MethodTrainer {
  /** The options that it takes, each with a line of help that gives its default. */
  Map<String, String> options();

  /** The other settings of those options that its paper describes. */
  default List<Map<String, String>> variations() {
    return List.of();
  }

  Fitted fit(TrainingRun run, Options options);

  /** Whether the method finds values that no list holds. */
  default boolean readsOpenValues() {
    return true;
  }

  /** The kind of list that the method draws from a lattice unless the user says otherwise. */
  default String latticeList() {
    return "mixed";
  }
}
