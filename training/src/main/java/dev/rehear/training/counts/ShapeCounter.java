package dev.rehear.training.counts;

import dev.rehear.Frame;
import dev.rehear.core.pipeline.counts.Shapes;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.text.Hashes;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import java.util.stream.IntStream;

/** Counts the shapes of the references, and the concepts that come with each goal. */
public final class ShapeCounter {
  private static final double UNSEEN = 0.2;

  /** More trusts typed examples more to show which concepts go together. */
  private static final int WITHHELD_ONE_IN = 3;

  private ShapeCounter() {}

  public static Folded<Shapes> count(TrainingCorpus corpus) {
    return Folded.of(
        without -> {
          Counter counter = new Counter(1);
          IntStream.range(0, TrainingCorpus.FOLDS)
              .filter(fold -> fold != without)
              .forEach(
                  fold ->
                      corpus.fold(fold).forEach(e -> count(e, corpus.schema(), without, counter)));
          return new Shapes(counter.toTable(n -> new double[] {Math.log(n[0] + UNSEEN)}));
        });
  }

  private static void count(Example example, Schema schema, int without, Counter counter) {
    long shape =
        Shapes.goalKey(example.goal())
            + example.targets().stream().mapToLong(t -> Shapes.labelKey(t.label())).sum();
    Frame asked = example.turn().prompt();
    long prompt = Shapes.promptKey(asked == null ? -1 : schema.prompts().indexOf(asked.goal()));
    counter.add(0, 1);
    counter.add(prompt, 1);
    if (!isWithheld(example, shape, without)) {
      counter.add(shape, 1);
      counter.add(shape + prompt, 1);
    }
    counter.add(Shapes.pairKey(example.goal(), -1), 1);
    for (Example.Target target : example.targets()) {
      counter.add(Shapes.pairKey(example.goal(), schema.concept(target.label())), 1);
    }
  }

  /**
   * Callers combine concepts in ways that no one typed. A scorer that only met the typed shapes
   * would reject those however well they were heard, so each fold is denied some.
   */
  private static boolean isWithheld(Example example, long shape, int without) {
    return without < TrainingCorpus.FOLDS
        && example.sample().isMadeUp()
        && example.targets().size() > 1
        && Math.floorMod(Hashes.pair(shape, without), WITHHELD_ONE_IN) == 0;
  }
}
