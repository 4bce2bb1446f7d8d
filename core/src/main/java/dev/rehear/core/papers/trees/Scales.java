package dev.rehear.core.papers.trees;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/** The intervals of each of the {@link Measures}. */
public record Scales(
    Intervals utteranceAcoustic,
    Intervals conceptAcoustic,
    Intervals linguistic,
    Intervals semantic) {
  static Scales read(ModelInput in) {
    return new Scales(
        Intervals.read(in), Intervals.read(in), Intervals.read(in), Intervals.read(in));
  }

  void write(ModelOutput out) {
    utteranceAcoustic.write(out);
    conceptAcoustic.write(out);
    linguistic.write(out);
    semantic.write(out);
  }
}
