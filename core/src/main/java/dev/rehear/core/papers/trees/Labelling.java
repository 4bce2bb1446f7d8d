package dev.rehear.core.papers.trees;

import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/** All that it takes to turn a list into candidates with rows of confidence labels. */
public record Labelling(
    HypothesisModel concepts, Layout layout, Consistency consistency, Scales scales) {
  static Labelling read(ModelInput in, Lexicon lexicon) {
    return new Labelling(
        HypothesisModel.read(in, lexicon),
        Layout.read(in),
        Consistency.read(in, lexicon.schema()),
        Scales.read(in));
  }

  void write(ModelOutput out) {
    concepts.write(out);
    layout.write(out);
    consistency.write(out);
    scales.write(out);
  }
}
