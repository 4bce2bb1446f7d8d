package dev.rehear.training.doubts;

import dev.rehear.Buffers;
import dev.rehear.Turn;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.core.pipeline.doubts.Doubt;
import dev.rehear.core.pipeline.doubts.DoubtModel;
import dev.rehear.core.pipeline.doubts.DoubtPicker;
import dev.rehear.core.pipeline.doubts.DoubtingMethod;
import dev.rehear.core.pipeline.doubts.Keywords;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.Sample;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.counts.Counter;
import dev.rehear.training.stages.TrainingRun;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds each doubt's discount: how often a frame in that doubt was right, over how often its method
 * said that it would be. The held-out turns show how often the doubt is a false alarm in this
 * domain, and the {@link HardCases} stand for the callers who mean it.
 */
public final class DoubtTrainer {
  /** For each doubt and fold: precision against time. */
  private static final int HARD_CASES = 3;

  /**
   * As how many turns a doubt's hard cases count in a fold: a share of the user's, and a few at
   * least. More trusts a cue more, against the turns that have it in vain.
   */
  private static final double HARD_SHARE = 0.002;

  private static final double LEAST_HARD = 0.6;

  /** The discount of a doubt that was never raised, which counts as one turn. */
  private static final double USUAL = 0.3;

  /** These rest on the user's words, not on cues, and are dropped where they mostly cry wolf. */
  private static final Set<Doubt> ON_TRIAL = Set.of(Doubt.FOREIGN, Doubt.REPORTED);

  /** The discount up to which they are heeded. More confirms more right frames. */
  private static final double TELLING = 0.7;

  /** A slight doubt leaves this much, since few turns show how often it is in vain. */
  private static final double LEAST_SLIGHT = 0.6;

  private static final int RIGHT = 0;
  private static final int FORETOLD = 1;

  private DoubtTrainer() {}

  /** The same methods, each with the doubts that were learned without its fold. */
  public static Folded<Method> train(TrainingRun run, Folded<? extends Method> methods) {
    TrainingCorpus corpus = run.corpus();
    Folded<KeyIndex> explained = run.shared("explained cues", () -> ExplainedCues.count(corpus));
    Folded<Keywords> keywords = run.shared("keywords", () -> KeywordLearner.learn(corpus));
    Folded<Map<Doubt, Float>> discounts =
        Folded.train(
            fold ->
                observe(
                    run,
                    fold,
                    new DoubtingMethod(
                        methods.without(fold),
                        new DoubtModel(
                            explained.without(fold),
                            keywords.without(fold),
                            forEach(doubt -> 1f)))),
            folds -> discounts(Counter.sum(folds)));
    return Folded.of(
        fold ->
            new DoubtingMethod(
                methods.without(fold),
                new DoubtModel(
                    explained.without(fold), keywords.without(fold), discounts.without(fold))));
  }

  private static Map<Doubt, Float> discounts(Counter sums) {
    Map<Doubt, Float> discounts = forEach(doubt -> discount(doubt, sums));
    discounts
        .entrySet()
        .removeIf(doubt -> ON_TRIAL.contains(doubt.getKey()) && doubt.getValue() > TELLING);
    return discounts;
  }

  private static float discount(Doubt doubt, Counter sums) {
    double share = (sums.get(doubt.bit(), RIGHT) + USUAL) / (sums.get(doubt.bit(), FORETOLD) + 1);
    return (float) Math.min(1, Math.max(doubt.isSlight() ? LEAST_SLIGHT : 0, share));
  }

  private static Counter observe(TrainingRun run, int fold, Method undiscounted) {
    TrainingCorpus corpus = run.corpus();
    Pipeline pipeline = new Pipeline(corpus.lexicon(), undiscounted);
    Counter sums = new Counter(2);
    // A typed example counts once and as it was typed, however many lists were made up for it.
    Set<String> typed = new HashSet<>();
    corpus.readTranscripts(
        fold,
        pipeline.evidence(),
        example -> {
          if (example.sample().isMadeUp() && typed.add(example.turn().transcript())) {
            count(
                pipeline, example.isRightFrame(pipeline.candidates(), pipeline.decide()), 1, sums);
          }
        });
    corpus.read(
        fold,
        pipeline.evidence(),
        example -> {
          if (example.sample().origin() == Sample.Origin.RECOGNIZED) {
            count(
                pipeline, example.isRightFrame(pipeline.candidates(), pipeline.decide()), 1, sums);
          }
        });
    long turns =
        typed.size()
            + corpus.fold(fold).stream()
                .filter(e -> e.sample().origin() == Sample.Origin.RECOGNIZED)
                .count();
    double weight = Math.max(LEAST_HARD, HARD_SHARE * turns) / HARD_CASES;
    HardCases hard =
        new HardCases(
            corpus.lexicon().cues(),
            new PastForms(corpus.locale()),
            corpus.fold(fold),
            run.seed() + fold);
    Input input = new Input();
    for (Doubt doubt : Doubt.values()) {
      for (Turn turn : hard.of(doubt, HARD_CASES)) {
        pipeline.run(Buffers.fill(new Context(), turn), Buffers.fill(input, turn));
        count(pipeline, false, weight, sums);
      }
    }
    return sums;
  }

  private static void count(Pipeline pipeline, boolean right, double weight, Counter sums) {
    int doubts = ((DoubtPicker) pipeline.stages().picker()).doubts();
    for (Doubt doubt : Doubt.values()) {
      if (doubt.isIn(doubts)) {
        sums.add(
            doubt.bit(),
            right ? weight : 0,
            weight * pipeline.candidates().confidence(pipeline.winner()));
      }
    }
  }

  private static Map<Doubt, Float> forEach(Function<Doubt, Float> discount) {
    return Stream.of(Doubt.values()).collect(Collectors.toMap(doubt -> doubt, discount));
  }
}
