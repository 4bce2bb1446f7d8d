package dev.rehear.training.counts;

import dev.rehear.core.pipeline.counts.Beliefs;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import java.util.ArrayList;
import java.util.List;

/** Counts goals by prompt and by previous goal. */
public final class BeliefCounter {
  private BeliefCounter() {}

  /** One turn's prompt, previous goal and goal. */
  public record Step(int prompt, int previous, int goal) {}

  public static Folded<Beliefs> count(TrainingCorpus corpus) {
    return Folded.trainPooled(
        fold -> steps(corpus, fold), steps -> of(corpus.schema().goals().size(), steps));
  }

  public static Beliefs of(int goals, List<Step> steps) {
    Counter counter = new Counter(Beliefs.FIELDS);
    for (Step step : steps) {
      for (int previous : new int[] {step.previous, Beliefs.ANY}) {
        long key = Beliefs.key(step.prompt, previous, step.goal);
        counter.add(
            Beliefs.key(step.prompt, previous, Beliefs.ANY), 1, counter.get(key, 0) == 0 ? 1 : 0);
        counter.add(key, 1);
      }
    }
    return new Beliefs(goals, counter.toTable());
  }

  private static List<Step> steps(TrainingCorpus corpus, int fold) {
    Evidence evidence = new Evidence(corpus.lexicon());
    List<Step> steps = new ArrayList<>();
    corpus.read(
        fold,
        evidence,
        example -> steps.add(new Step(evidence.prompt(), evidence.previous(), example.goal())));
    return steps;
  }
}
