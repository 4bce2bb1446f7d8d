package dev.rehear.training.counts;

import dev.rehear.core.pipeline.counts.Shapes;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;

/** Counts the shapes of the references, and the concepts that come with each goal. */
public final class ShapeCounter {
  private static final double UNSEEN = 0.2;

  private ShapeCounter() {}

  public static Folded<Shapes> count(TrainingCorpus corpus) {
    return Folded.train(
        fold -> count(corpus, fold),
        parts ->
            new Shapes(Counter.sum(parts).toTable(n -> new double[] {Math.log(n[0] + UNSEEN)})));
  }

  private static Counter count(TrainingCorpus corpus, int fold) {
    Evidence evidence = new Evidence(corpus.lexicon());
    Counter counter = new Counter(1);
    corpus.read(
        fold,
        evidence,
        example -> {
          long shape =
              Shapes.goalKey(example.goal())
                  + example.targets().stream().mapToLong(t -> Shapes.labelKey(t.label())).sum();
          long prompt = Shapes.promptKey(evidence.prompt());
          for (long key : new long[] {0, shape, prompt, shape + prompt}) {
            counter.add(key, 1);
          }
          counter.add(Shapes.pairKey(example.goal(), -1), 1);
          for (Example.Target target : example.targets()) {
            counter.add(Shapes.pairKey(example.goal(), corpus.schema().concept(target.label())), 1);
          }
        });
    return counter;
  }
}
