package dev.rehear.core.papers.trees;

import dev.rehear.core.pipeline.detectors.Detectors;
import dev.rehear.core.pipeline.detectors.Roles;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/** The weights that give one hypothesis its frame, in place of the paper's concept transducers. */
public record HypothesisModel(Detectors detectors, Roles roles) {
  static HypothesisModel read(ModelInput in, Lexicon lexicon) {
    return new HypothesisModel(Detectors.read(in, lexicon), Roles.read(in));
  }

  void write(ModelOutput out) {
    detectors.write(out);
    roles.write(out);
  }
}
