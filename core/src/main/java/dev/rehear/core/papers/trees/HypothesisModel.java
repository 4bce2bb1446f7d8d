package dev.rehear.core.papers.trees;

import dev.rehear.core.pipeline.detectors.Detectors;
import dev.rehear.core.pipeline.detectors.Roles;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * The weights that give one hypothesis its frame. As with the paper's transducers, a value that is
 * said outright is a concept; the detectors choose its role, and add concepts that have no value.
 *
 * @param veto the log-odds under which the detectors leave out even a value that is said
 */
public record HypothesisModel(Detectors detectors, Roles roles, float veto) {
  static HypothesisModel read(ModelInput in, Lexicon lexicon) {
    return new HypothesisModel(
        Detectors.read(in, lexicon), Roles.read(in), in.format() > 1 ? in.readFloat() : 0);
  }

  void write(ModelOutput out) {
    detectors.write(out);
    roles.write(out);
    out.writeFloat(veto);
  }
}
