package dev.rehear.training.classifier;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.detectors.Detection;
import dev.rehear.core.pipeline.detectors.Detectors;
import dev.rehear.core.pipeline.detectors.GoalClassifier;
import dev.rehear.core.pipeline.detectors.GoalClassifier.Shares;
import dev.rehear.core.pipeline.detectors.GoalScores;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Sample;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.learn.LogisticRegression;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Weighs the detectors against the classifier, on turns that are new to both. */
final class Blend {
  /** The shares that few turns give: with few, the classifier is the better by far. */
  private static final double[] USUAL = {0.1, 1};

  /** How firmly: about as much as a hundred hard turns. */
  private static final double PRECISION = 100;

  /** A goal that both models put this many nats behind the right one says nothing of the shares. */
  private static final float HOPELESS = 6;

  /** For each turn and each rival, how far each model puts the right goal ahead of it. */
  private final List<List<double[]>> turns = new ArrayList<>();

  private final boolean givenConcepts;

  /** The detectors are judged with a turn's right concepts given, or else with their own guess. */
  Blend(boolean givenConcepts) {
    this.givenConcepts = givenConcepts;
  }

  /** Tries the two models on the fold that they never saw. */
  void add(TrainingCorpus corpus, int fold, Detectors detectors, GoalClassifier classifier) {
    Evidence evidence = new Evidence(corpus.lexicon());
    Detection detection =
        new Detection(detectors.with(classifier.with(new Shares(1, 0))), evidence);
    Candidates candidates = new Candidates(evidence);
    Set<String> seen = transcriptsOutside(corpus, fold);
    corpus.read(
        fold,
        evidence,
        example -> {
          Sample.Origin origin = example.sample().origin();
          if (origin == Sample.Origin.RECOGNIZED
              || (origin == Sample.Origin.SIMULATED
                  && !seen.contains(example.turn().transcript()))) {
            rank(detection, example, candidates);
            turns.add(leads(detection, example, corpus.schema().goals().size()));
          }
        });
  }

  /** The likeliest shares, by each rival against the right goal. */
  Shares shares() {
    double[][] leads = turns.stream().flatMap(List::stream).toArray(double[][]::new);
    double[] shares = LogisticRegression.fit(leads, row -> 1, USUAL, PRECISION);
    return new Shares((float) Math.max(0, shares[0]), (float) Math.max(0, shares[1]));
  }

  /** The number of turns whose goal these shares get wrong. */
  long errors(Shares shares) {
    return turns.stream()
        .filter(
            rivals ->
                rivals.stream()
                    .anyMatch(by -> by[0] * shares.detectors() + by[1] * shares.classifier() < 0))
        .count();
  }

  private void rank(Detection detection, Example example, Candidates candidates) {
    detection.overList();
    if (givenConcepts) {
      candidates.clear();
      Claims claims = candidates.claims();
      example.targets().forEach(target -> claims.add(target.label(), Claims.NO_VALUE));
      detection.rankGoals(claims, claims.all());
    } else {
      detection.rankGoals();
    }
  }

  private static List<double[]> leads(Detection detection, Example example, int goals) {
    GoalScores scores = Objects.requireNonNull(detection.scores());
    int right = example.goal();
    return IntStream.range(0, goals)
        .filter(rival -> rival != right)
        .mapToObj(
            rival ->
                new double[] {
                  detection.goalLogProbability(right) - detection.goalLogProbability(rival),
                  scores.logit(right) - scores.logit(rival)
                })
        .filter(leads -> Math.min(leads[0], leads[1]) < HOPELESS)
        .toList();
  }

  private static Set<String> transcriptsOutside(TrainingCorpus corpus, int fold) {
    return IntStream.range(0, TrainingCorpus.FOLDS)
        .filter(other -> other != fold)
        .mapToObj(corpus::fold)
        .flatMap(List::stream)
        .map(example -> example.turn().transcript())
        .filter(Objects::nonNull)
        .collect(Collectors.toSet());
  }
}
