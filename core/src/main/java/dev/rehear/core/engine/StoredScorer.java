package dev.rehear.core.engine;

import dev.rehear.features.store.ModelOutput;

/** A scorer that a model file can hold. Its class has the matching {@code read}. */
public interface StoredScorer extends Scorer {
  void write(ModelOutput out);
}
