package dev.rehear.core.papers.tagger;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.List;

/**
 * An n-gram model with the way that its states are merged after each prompt: the paper's equation
 * 5. A sentence gets the best score that any of the prompt's mixtures gives it, so interpolation is
 * one mixture of many states, and the maximum is many mixtures of one. Immutable.
 *
 * @param mixtures those for an unknown prompt, then those of each prompt in order
 */
public record StateModels(NgramModel ngrams, List<List<Mixture>> mixtures) {
  public static StateModels read(ModelInput in, int tokens, int tags, int prompts) {
    NgramModel ngrams = NgramModel.read(in, tokens, tags);
    List<List<Mixture>> mixtures =
        in.readList(list -> list.readList(one -> Mixture.read(one, ngrams.states())));
    ModelInput.check(
        mixtures.size() == prompts + 1
            && mixtures.stream().allMatch(m -> !m.isEmpty() && m.size() <= ngrams.states()),
        "a prompt has the wrong number of mixtures");
    return new StateModels(ngrams, mixtures);
  }

  public void write(ModelOutput out) {
    ngrams.write(out);
    out.writeList(mixtures, (list, o) -> o.writeList(list, Mixture::write));
  }

  /** The mixtures that compete after a prompt, which is -1 if unknown. */
  public List<Mixture> after(int prompt) {
    return mixtures.get(prompt + 1);
  }

  /**
   * How many nats likelier the untagged sentence is after this prompt than in general.
   *
   * @param tokens the sentence between two boundary tokens
   */
  public float logLift(int[] tokens, int length, int prompt) {
    Mixture mixture = after(prompt).get(0);
    float lift = 0;
    for (int i = 1; i < length; i++) {
      int previous = ngrams.units().first(tokens[i - 1]);
      int unit = ngrams.units().first(tokens[i]);
      lift +=
          ngrams.logProbability(previous, unit, mixture)
              - ngrams.logProbability(previous, unit, Mixture.GENERAL);
    }
    return lift;
  }
}
