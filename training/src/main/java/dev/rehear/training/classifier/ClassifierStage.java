package dev.rehear.training.classifier;

import static dev.rehear.training.corpus.TrainingCorpus.FOLDS;

import dev.rehear.core.pipeline.detectors.Detectors;
import dev.rehear.core.pipeline.detectors.GoalClassifier;
import dev.rehear.core.pipeline.detectors.GoalClassifier.Shares;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.vectors.WordTable;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.collections.api.factory.Bags;
import org.eclipse.collections.api.multimap.bag.MutableBagMultimap;
import org.eclipse.collections.impl.factory.Multimaps;

/** Gives the detectors a {@link GoalClassifier}, unless there are calls enough to do without. */
public final class ClassifierStage {
  /**
   * From this many recognized turns on, cross-validation decides. Fewer seldom show the wordings
   * that later callers will use, so there the classifier stays in any case.
   */
  private static final int MANY_CALLS = 2000;

  /** The share of the wrong goals that it must then mend, to be worth its size and time. */
  private static final double WORTHWHILE = 0.1;

  /** Concepts decide the goals if so many turns have the usual goal of their set of concepts. */
  private static final double DECIDED = 0.98;

  /**
   * The scorers learn what a lead is worth from classifiers that lack a fifth of the examples. With
   * few examples, the same lead of the whole one is worth this much more.
   */
  private static final float SURER_WITH_ALL = 1.08f;

  private final TrainingCorpus corpus;
  private final Folded<Detectors> detectors;
  private final long seed;
  private final InputSpace space;
  private final GoalExamples examples;

  private ClassifierStage(TrainingCorpus corpus, Folded<Detectors> detectors, long seed) {
    this.corpus = corpus;
    this.detectors = detectors;
    this.seed = seed;
    WordTable table = WordTable.forLocale(corpus.locale()).orElse(WordTable.EMPTY);
    space = new InputSpace(corpus, detectors.whole().features(), table);
    examples = new GoalExamples(corpus, space);
  }

  public static Folded<Detectors> addTo(
      Folded<Detectors> detectors, TrainingCorpus corpus, long seed) {
    boolean manyCalls = hasManyCalls(corpus);
    if (manyCalls && conceptsDecideGoals(corpus)) {
      return detectors;
    }
    ClassifierStage stage = new ClassifierStage(corpus, detectors, seed);
    return manyCalls && !stage.pays() ? detectors : stage.train();
  }

  private static boolean hasManyCalls(TrainingCorpus corpus) {
    return given(corpus).filter(example -> !example.sample().isMadeUp()).count() >= MANY_CALLS;
  }

  /**
   * Whether a goal only sums up its concepts. Then it should follow them, and not the words. That
   * cannot hold with open values, which are found by way of the goal.
   */
  private static boolean conceptsDecideGoals(TrainingCorpus corpus) {
    MutableBagMultimap<Set<Integer>, Integer> goals = Multimaps.mutable.bag.empty();
    given(corpus)
        .forEach(
            e ->
                goals.put(
                    e.targets().stream().map(Example.Target::label).collect(Collectors.toSet()),
                    e.goal()));
    long decided =
        goals
            .multiValuesView()
            .sumOfInt(ofSet -> Bags.mutable.withAll(ofSet).topOccurrences(1).get(0).getTwo());
    return decided >= DECIDED * goals.size()
        && corpus.lexicon().listings().stream().noneMatch(Listing::open);
  }

  private static Stream<Example> given(TrainingCorpus corpus) {
    return IntStream.range(0, FOLDS)
        .mapToObj(corpus::fold)
        .flatMap(List::stream)
        .filter(Example::isGiven);
  }

  /** With so many calls, one fold is enough to tell. */
  private boolean pays() {
    Blend blend = new Blend(false);
    blend.add(corpus, 0, detectors.without(0), learn(0));
    return blend.errors(blend.shares()) < (1 - WORTHWHILE) * blend.errors(new Shares(1, 0));
  }

  private Folded<Detectors> train() {
    Folded<GoalClassifier> classifiers = Folded.of(this::learn);
    Blend blend = new Blend(conceptsDecideGoals(corpus));
    for (int fold = 0; fold < FOLDS; fold++) {
      blend.add(corpus, fold, detectors.without(fold), classifiers.without(fold));
    }
    Shares shares = blend.shares();
    return Folded.of(fold -> detectors.without(fold).with(classifiers.without(fold).with(shares)));
  }

  private GoalClassifier learn(int without) {
    GoalLearner learner =
        new GoalLearner(space, examples.without(without), corpus.schema().goals().size());
    return without < FOLDS
        ? learner.learn(seed, space::isUnheardPiece, 1)
        : learner.learn(seed, input -> false, hasManyCalls(corpus) ? 1 : SURER_WITH_ALL);
  }
}
