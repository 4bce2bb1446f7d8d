package dev.rehear.training.counts;

import dev.rehear.core.pipeline.counts.ValueRecords;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.Value;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Counts how often each of the model's own values was heard, was right when heard, and was meant.
 */
public final class RecordCounter {
  private static final int HEARD = 0;
  private static final int RIGHT = 1;
  private static final int MEANT = 2;
  private static final double PRIOR = 2;

  private final Evidence evidence;
  private final LongSet listed;
  private final Counter byValue = new Counter(3);

  private RecordCounter(TrainingCorpus corpus, int fold, LongSet listed) {
    this.listed = listed;
    evidence = new Evidence(corpus.lexicon());
    corpus.read(fold, evidence, this::count);
  }

  public static Folded<ValueRecords> count(TrainingCorpus corpus) {
    LongSet listed = new LongOpenHashSet();
    for (Listing listing : corpus.lexicon().listings()) {
      listing
          .values()
          .forEach(value -> listed.add(Value.keyOf(listing.type(), Value.keyOf(value))));
    }
    return Folded.train(fold -> new RecordCounter(corpus, fold, listed), RecordCounter::merge);
  }

  private static ValueRecords merge(List<RecordCounter> parts) {
    return new ValueRecords(
        Counter.sum(parts.stream().map(part -> part.byValue).toList())
            .toTable(sums -> new double[] {reliability(sums), Math.log1p(sums[MEANT])}),
        new Counter(1).toTable());
  }

  private static double reliability(double[] sums) {
    return Math.log((sums[RIGHT] + PRIOR) / (sums[HEARD] + PRIOR));
  }

  private void count(Example example) {
    if (!example.isGiven()) {
      return;
    }
    for (Example.Target target : example.targets()) {
      int type = evidence.schema().label(target.label()).type();
      if (type >= 0 && listed.contains(Value.keyOf(type, target.key()))) {
        byValue.add(Value.keyOf(type, target.key()), 0, 0, 1);
      }
    }
    for (int i = 0; i < evidence.values().size(); i++) {
      count(example, evidence.values().get(i));
    }
  }

  private void count(Example example, HeardValue value) {
    boolean meant =
        IntStream.of(evidence.schema().roles(value.type())).anyMatch(l -> example.has(l, value));
    if (listed.contains(Value.keyOf(value.type(), value.key()))) {
      byValue.add(Value.keyOf(value.type(), value.key()), value.mass(), meant ? 1 : 0);
    }
  }
}
