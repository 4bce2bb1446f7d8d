package dev.rehear.training.detectors;

import dev.rehear.core.detectors.Bag;
import dev.rehear.core.detectors.Detectors;
import dev.rehear.core.detectors.Features;
import dev.rehear.core.detectors.Mishearings;
import dev.rehear.core.detectors.Roles;
import dev.rehear.core.turn.Evidence;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Sample;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.stages.Folded;
import dev.rehear.training.stages.TrainingRun;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The detectors, the roles and the mishearings, as stages that methods share. */
public final class DetectorStage {
  private static final float TRANSCRIPT_WEIGHT = 1.5f;
  private static final float TYPED_WEIGHT = 0.5f;
  private static final float STRIPPED_WEIGHT = 0.3f;

  private DetectorStage() {}

  /** Detectors for {@code Detection.overList}. */
  public static Folded<Detectors> overLists(TrainingRun run) {
    return run.shared("list detectors", () -> train(run, Bag::ofList));
  }

  /** Detectors for {@code Detection.overHypothesis}, trained on the top hypotheses. */
  public static Folded<Detectors> overHypotheses(TrainingRun run) {
    return run.shared("hypothesis detectors", () -> train(run, bag -> bag.ofHypothesis(0)));
  }

  public static Folded<Roles> roles(TrainingRun run) {
    return run.shared("roles", () -> RoleTrainer.train(run.corpus(), run.seed()));
  }

  public static Folded<Mishearings> mishearings(TrainingRun run) {
    Features features = features(run);
    return Folded.trainPooled(
        fold -> Saying.inFold(run.corpus(), fold, features),
        sayings -> MishearingTrainer.train(sayings, features.size(), run.seed()));
  }

  private static Features features(TrainingRun run) {
    return run.shared("features", () -> BigramSelector.select(run.corpus()));
  }

  private static Folded<Detectors> train(TrainingRun run, UnaryOperator<Bag> fill) {
    TrainingCorpus corpus = run.corpus();
    Features features = features(run);
    return Folded.trainPooled(
        fold -> observe(corpus, fold, features, fill),
        observations ->
            new DetectorTrainer(corpus.schema(), features, run.seed()).train(observations));
  }

  private static List<Observation> observe(
      TrainingCorpus corpus, int fold, Features features, UnaryOperator<Bag> fill) {
    Evidence evidence = new Evidence(corpus.lexicon());
    Bag bag = new Bag(features, evidence);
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
    return example.sample().origin() == Sample.Origin.STRIPPED ? STRIPPED_WEIGHT : 1;
  }

  /** A typed example also comes back in most of the lists that are made up for it. */
  private static float transcriptWeight(Example example) {
    return example.sample().isMadeUp() ? TYPED_WEIGHT : TRANSCRIPT_WEIGHT;
  }
}
