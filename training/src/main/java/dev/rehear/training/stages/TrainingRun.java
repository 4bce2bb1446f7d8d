package dev.rehear.training.stages;

import dev.rehear.core.pipeline.counts.Beliefs;
import dev.rehear.features.measures.TrigramSet;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.counts.BeliefCounter;
import dev.rehear.training.counts.TrigramCounter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

/** One training run's corpus, and the stages that its methods share. Used from one thread. */
public final class TrainingRun {
  private final TrainingCorpus corpus;
  private final long seed;
  private final List<List<String>> languageModel;
  private final Map<String, Object> done = new HashMap<>();
  private ObjDoubleConsumer<String> progress = (name, fraction) -> {};

  /** Takes the trigrams of the recognizer's language model, or none. */
  public TrainingRun(TrainingCorpus corpus, long seed, List<List<String>> languageModel) {
    this.corpus = corpus;
    this.seed = seed;
    this.languageModel = languageModel;
  }

  public TrainingCorpus corpus() {
    return corpus;
  }

  public long seed() {
    return seed;
  }

  public void reportTo(ObjDoubleConsumer<String> listener) {
    progress = listener;
  }

  /** Says that a stage begins, with this share of the method's work done. */
  public void begin(String name, double fraction) {
    progress.accept(name, fraction);
  }

  /**
   * Trains a stage the first time that it is asked for. The key must name all that it depends on.
   */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public <T> T shared(String key, Supplier<T> stage) {
    Object value = done.get(key);
    if (value == null) {
      value = stage.get();
      done.put(key, value);
    }
    return (T) value;
  }

  /** The likely goals after each prompt, and after each prompt and previous goal. */
  public Folded<Beliefs> beliefs() {
    return shared("beliefs", () -> BeliefCounter.count(corpus));
  }

  /** The trigrams behind linguistic confidence: the language model's, or else the transcripts'. */
  public Folded<TrigramSet> trigrams() {
    return shared("trigrams", () -> TrigramCounter.count(corpus, languageModel));
  }
}
