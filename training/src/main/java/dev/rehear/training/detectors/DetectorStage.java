package dev.rehear.training.detectors;

import dev.rehear.core.pipeline.detectors.Detectors;
import dev.rehear.core.pipeline.detectors.Roles;
import dev.rehear.core.pipeline.detectors.ValueConfusions;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.ngrams.NgramBag;
import dev.rehear.features.ngrams.NgramIndex;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.Sample;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.stages.TrainingRun;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The detectors, the roles and the mishearings, as stages that methods share. */
public final class DetectorStage {
  private static final float TRANSCRIPT_WEIGHT = 1.5f;
  private static final float TYPED_WEIGHT = 0.5f;
  private static final float DEGRADED_WEIGHT = 0.3f;

  private DetectorStage() {}

  /** Detectors for {@code Detection.overList}. */
  public static Folded<Detectors> overLists(TrainingRun run) {
    return run.shared("list detectors", () -> train(run, NgramBag::ofList));
  }

  /** Detectors for {@code Detection.overHypothesis}, trained on the top hypotheses. */
  public static Folded<Detectors> overHypotheses(TrainingRun run) {
    return run.shared("hypothesis detectors", () -> train(run, bag -> bag.ofHypothesis(0)));
  }

  public static Folded<Roles> roles(TrainingRun run) {
    return run.shared("roles", () -> RoleTrainer.train(run.corpus(), run.seed()));
  }

  public static Folded<ValueConfusions> valueConfusions(TrainingRun run) {
    NgramIndex features = features(run);
    return Folded.trainPooled(
        fold -> ValueObservation.inFold(run.corpus(), fold, features),
        observations -> ValueConfusionTrainer.train(observations, features.size(), run.seed()));
  }

  private static NgramIndex features(TrainingRun run) {
    return run.shared("features", () -> BigramSelector.select(run.corpus()));
  }

  private static Folded<Detectors> train(TrainingRun run, UnaryOperator<NgramBag> fill) {
    TrainingCorpus corpus = run.corpus();
    NgramIndex features = features(run);
    return Folded.trainPooled(
        fold -> observe(corpus, fold, features, fill),
        observations ->
            new DetectorTrainer(corpus.schema(), features, run.seed()).train(observations));
  }

  private static List<Observation> observe(
      TrainingCorpus corpus, int fold, NgramIndex features, UnaryOperator<NgramBag> fill) {
    Evidence evidence = new Evidence(corpus.lexicon());
    NgramBag bag = new NgramBag(features, evidence);
    List<Observation> observations = new ArrayList<>();
    corpus.read(
        fold, evidence, e -> observations.add(Observation.of(e, fill.apply(bag), weight(e))));
    corpus.readTranscripts(
        fold,
        evidence,
        e -> observations.add(Observation.of(e, bag.ofList(), transcriptWeight(e))));
    return observations;
  }

  private static float weight(Example example) {
    return example.sample().origin() == Sample.Origin.DEGRADED ? DEGRADED_WEIGHT : 1;
  }

  /**
   * A typed example also comes back in most of the lists that are made up for it. Callers' own
   * words are varied enough to need less help from those.
   */
  private static float transcriptWeight(Example example) {
    Sample sample = example.sample();
    return sample.isMadeUp() && !sample.isTranscribed() ? TYPED_WEIGHT : TRANSCRIPT_WEIGHT;
  }
}
