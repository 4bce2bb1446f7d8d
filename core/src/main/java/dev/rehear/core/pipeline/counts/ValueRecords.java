package dev.rehear.core.pipeline.counts;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Hashes;

/**
 * How values fared in training.
 *
 * @param byValue for each typed value key, how much more often it was right than its weight in the
 *     lists foretold, and how often it was meant, both as logs
 * @param byMention the same first number, for a label whose value the prompt had mentioned. Only
 *     format 1 has any.
 */
public record ValueRecords(CountTable byValue, CountTable byMention) {
  public static final int RELIABILITY = 0;
  public static final int POPULARITY = 1;
  public static final int FIELDS = 2;

  public static ValueRecords read(ModelInput in) {
    return new ValueRecords(CountTable.read(in, FIELDS), CountTable.read(in, 1));
  }

  public void write(ModelOutput out) {
    byValue.write(out);
    byMention.write(out);
  }

  /** The key of a label whose value the prompt mentions under one of its own concepts. */
  public static long mentionKey(int label, int promptConcept) {
    return Hashes.pair(label, promptConcept);
  }
}
