package dev.rehear.training.papers.goals.concepts;

import dev.rehear.core.papers.tagger.Mixture;
import dev.rehear.core.papers.tagger.NgramModel;
import dev.rehear.core.papers.tagger.StateModels;
import dev.rehear.features.measures.FastMath;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.learn.MixtureWeights;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Weighs the states' models after each prompt, by EM on sentences that they were not built on. */
final class StateMerging {
  /** A state with less weight than this is not worth its time. */
  private static final float LEAST_WEIGHT = 0.03f;

  /** A prompt that was followed by fewer words than this gets the general model. */
  private static final int LEAST_WORDS = 100;

  private static final int ENOUGH_WORDS_A_FOLD = 4000;

  private StateMerging() {}

  /** Trains the models, and merges them by their maximum or else by interpolation. */
  static Folded<StateModels> train(
      List<List<Utterance>> folds, NgramTrainer trainer, int prompts, boolean maximum) {
    Folded<NgramModel> models = Folded.trainPooled(folds::get, trainer::train);
    List<List<Mixture>> mixtures =
        IntStream.range(-1, prompts)
            .parallel()
            .mapToObj(prompt -> weigh(folds, models, prompt))
            .map(mixture -> maximum ? rivals(mixture) : List.of(mixture))
            .toList();
    return Folded.of(fold -> new StateModels(models.without(fold), mixtures));
  }

  private static Mixture weigh(List<List<Utterance>> folds, Folded<NgramModel> models, int prompt) {
    List<float[]> events = new ArrayList<>();
    for (int fold = 0; fold < folds.size(); fold++) {
      events.addAll(events(folds.get(fold), models.without(fold), prompt));
    }
    if (events.size() < LEAST_WORDS) {
      return Mixture.GENERAL;
    }
    float[] all = MixtureWeights.fit(events, models.whole().states());
    // The general model always stays, for what no state has seen.
    all[0] = Math.max(all[0], LEAST_WEIGHT);
    int[] states = IntStream.range(0, all.length).filter(s -> all[s] >= LEAST_WEIGHT).toArray();
    double total = Arrays.stream(states).mapToDouble(state -> all[state]).sum();
    float[] weights = new float[states.length];
    for (int i = 0; i < states.length; i++) {
      weights[i] = (float) (all[states[i]] / total);
    }
    return new Mixture(0, states, weights);
  }

  private static List<float[]> events(List<Utterance> heldOut, NgramModel model, int prompt) {
    List<Mixture> alone =
        IntStream.range(0, model.states()).mapToObj(s -> Mixture.of(s, 0)).toList();
    List<Utterance> after = heldOut.stream().filter(u -> u.prompt() == prompt).toList();
    int words = after.stream().mapToInt(utterance -> utterance.tokens().length).sum();
    List<float[]> events = new ArrayList<>();
    for (int u = 0; u < after.size(); u += 1 + words / ENOUGH_WORDS_A_FOLD) {
      int[] path = NgramTrainer.path(model.units(), after.get(u));
      for (int i = 1; i < path.length; i++) {
        float[] event = new float[alone.size()];
        for (int state = 0; state < event.length; state++) {
          event[state] = model.probability(path[i - 1], path[i], alone.get(state));
        }
        events.add(event);
      }
    }
    return events;
  }

  /** For the maximum a posteriori, each state stands alone with its weight as its prior. */
  private static List<Mixture> rivals(Mixture mixture) {
    return IntStream.range(0, mixture.states().length)
        .mapToObj(i -> Mixture.of(mixture.states()[i], FastMath.log(mixture.weights()[i])))
        .toList();
  }
}
