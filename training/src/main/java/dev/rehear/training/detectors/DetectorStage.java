package dev.rehear.training.detectors;

import dev.rehear.core.detectors.Bag;
import dev.rehear.core.detectors.Detectors;
import dev.rehear.core.detectors.Features;
import dev.rehear.core.detectors.Mishearings;
import dev.rehear.core.detectors.Roles;
import dev.rehear.core.lexicon.Listing;
import dev.rehear.core.turn.Evidence;
import dev.rehear.core.turn.Sentences;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.values.Value;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Sample;
import dev.rehear.training.corpus.Support;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.stages.Folded;
import dev.rehear.training.stages.TrainingRun;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The detectors and the role model, as stages that methods share. */
public final class DetectorStage {
  private static final int LEAST_GROUPS = 3;
  private static final float TRANSCRIPT_WEIGHT = 1.5f;
  private static final float TYPED_WEIGHT = 0.5f;
  private static final float STRIPPED_WEIGHT = 0.3f;
  private static final int MOST_NGRAMS = 12_000;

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
    return Folded.train(
        Folded.eachFold(fold -> sayings(run.corpus(), fold, features)),
        parts ->
            MishearingTrainer.train(
                parts.stream().flatMap(List::stream).toList(), features.size(), run.seed()));
  }

  private static Features features(TrainingRun run) {
    return run.shared("features", () -> select(run.corpus()));
  }

  private static Folded<Detectors> train(TrainingRun run, UnaryOperator<Bag> fill) {
    TrainingCorpus corpus = run.corpus();
    Features features = features(run);
    return Folded.train(
        Folded.eachFold(fold -> observe(corpus, fold, features, fill)),
        parts ->
            new DetectorTrainer(corpus.schema(), features, run.seed())
                .train(parts.stream().flatMap(List::stream).toList()));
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

  /**
   * Only a real recognizer's errors are worth learning, and only for the model's own values: one
   * caller's contacts must never be offered to another. Spelled values are the near matcher's job.
   */
  private static List<Saying> sayings(TrainingCorpus corpus, int fold, Features features) {
    Set<Value> listed = new HashSet<>();
    for (Listing listing : corpus.lexicon().listings()) {
      if (!listing.spelled()) {
        listing.values().forEach(value -> listed.add(new Value(listing.type(), value)));
      }
    }
    Evidence evidence = new Evidence(corpus.lexicon());
    Bag bag = new Bag(features, evidence);
    List<Saying> sayings = new ArrayList<>();
    corpus.read(
        fold,
        evidence,
        example -> {
          for (Example.Target target : example.targets()) {
            Value meant = new Value(corpus.schema().label(target.label()).type(), target.value());
            if (example.sample().origin() == Sample.Origin.RECOGNIZED && listed.contains(meant)) {
              sayings.add(Saying.of(meant, evidence, bag.ofList()));
            }
          }
        });
    return sayings;
  }

  private static float weight(Example example) {
    return example.sample().origin() == Sample.Origin.STRIPPED ? STRIPPED_WEIGHT : 1;
  }

  /** A typed example also comes back in most of the lists that are made up for it. */
  private static float transcriptWeight(Example example) {
    return example.sample().isMadeUp() ? TYPED_WEIGHT : TRANSCRIPT_WEIGHT;
  }

  private static Features select(TrainingCorpus corpus) {
    Evidence evidence = new Evidence(corpus.lexicon());
    Support bigrams = new Support();
    Support trigrams = new Support();
    for (int fold = 0; fold < TrainingCorpus.FOLDS; fold++) {
      corpus.read(fold, evidence, e -> count(evidence, e, false, bigrams, trigrams));
      corpus.readTranscripts(fold, evidence, e -> count(evidence, e, true, bigrams, trigrams));
    }
    return new Features(
        corpus.lexicon(),
        new KeyIndex(bigrams.keys(LEAST_GROUPS, MOST_NGRAMS)),
        new KeyIndex(trigrams.keys(LEAST_GROUPS, MOST_NGRAMS)));
  }

  private static void count(
      Evidence evidence, Example example, boolean transcript, Support bigrams, Support trigrams) {
    Sentences sentences = evidence.sentences();
    for (int h = 0; h < evidence.words().hypotheses(); h++) {
      long key = sentences.token(sentences.boundary(h));
      for (int at = sentences.boundary(h) + 1; at <= sentences.boundary(h + 1); at++) {
        key = Features.key(Features.lastTwo(key), sentences.token(at));
        bigrams.add(Features.lastTwo(key), example.sample(), transcript);
        trigrams.add(key, example.sample(), transcript);
      }
    }
  }
}
