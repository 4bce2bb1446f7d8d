package dev.rehear.core.pipeline;

import dev.rehear.features.store.SectionWriter;

/** The trained weights of one way to interpret. Immutable and shared between threads. */
public interface Method {
  /** Names the reader that undoes {@link #write}; the model file keeps the list of them. */
  String kind();

  void write(SectionWriter sections);

  /** Makes the parts, with their working state, for one pipeline. */
  Stages bind(Candidates candidates);
}
