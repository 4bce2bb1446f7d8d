package dev.rehear.training.classifier;

import static dev.rehear.training.corpus.TrainingCorpus.FOLDS;

import dev.rehear.core.pipeline.detectors.Detectors;
import dev.rehear.core.pipeline.detectors.GoalClassifier;
import dev.rehear.core.pipeline.detectors.GoalClassifier.Shares;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.Sample;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.vectors.WordTable;
import java.util.List;
import java.util.stream.IntStream;

/** Gives the detectors a {@link GoalClassifier}, unless there are calls enough to do without. */
public final class ClassifierStage {
  /**
   * From this many recognized turns on, cross-validation decides. Fewer seldom show the wordings
   * that later callers will use, so there the classifier stays in any case.
   */
  private static final int MANY_CALLS = 2000;

  /** The share of the wrong goals that it must then mend, to be worth its size and time. */
  private static final double WORTHWHILE = 0.1;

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
    ClassifierStage stage = new ClassifierStage(corpus, detectors, seed);
    return stage.hasManyCalls() && !stage.pays() ? detectors : stage.train();
  }

  private boolean hasManyCalls() {
    return IntStream.range(0, FOLDS)
            .mapToObj(corpus::fold)
            .flatMap(List::stream)
            .filter(example -> example.sample().origin() == Sample.Origin.RECOGNIZED)
            .count()
        >= MANY_CALLS;
  }

  /** With so many calls, one fold is enough to tell. */
  private boolean pays() {
    Blend blend = new Blend();
    blend.add(corpus, 0, detectors.without(0), learn(0));
    return blend.errors(blend.shares()) < (1 - WORTHWHILE) * blend.errors(new Shares(1, 0));
  }

  private Folded<Detectors> train() {
    Folded<GoalClassifier> classifiers = Folded.of(this::learn);
    Blend blend = new Blend();
    for (int fold = 0; fold < FOLDS; fold++) {
      blend.add(corpus, fold, detectors.without(fold), classifiers.without(fold));
    }
    Shares shares = blend.shares();
    return Folded.of(fold -> detectors.without(fold).with(classifiers.without(fold).with(shares)));
  }

  private GoalClassifier learn(int without) {
    return new GoalLearner(space, examples.without(without), corpus.schema().goals().size())
        .learn(seed, input -> without < FOLDS && space.isUnheardPiece(input));
  }
}
