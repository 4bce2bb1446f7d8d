package dev.rehear.training.counts;

import dev.rehear.features.measures.TrigramSet;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Gathers the trigrams that linguistic confidence looks for. */
public final class TrigramCounter {
  private TrigramCounter() {}

  /** Those of the language model if there is one, and else those of the transcripts. */
  public static Folded<TrigramSet> count(TrainingCorpus corpus, List<List<String>> languageModel) {
    if (!languageModel.isEmpty()) {
      TrigramSet given =
          TrigramSet.of(languageModel.stream().flatMapToLong(TrigramCounter::keys).toArray());
      return Folded.of(fold -> given);
    }
    return Folded.train(
        fold -> keysOfTranscripts(corpus.fold(fold)),
        parts -> TrigramSet.of(parts.stream().flatMapToLong(LongArrayList::longStream).toArray()));
  }

  private static LongArrayList keysOfTranscripts(List<Example> examples) {
    LongArrayList keys = new LongArrayList();
    for (Example example : examples) {
      if (example.isGiven() && example.turn().transcript() != null) {
        Words words = Tokenizer.CURRENT.read(example.turn().transcript());
        for (int w = 0; w < words.size(); w++) {
          keys.add(TrigramSet.key(words, 0, w));
        }
      }
    }
    return keys;
  }

  /**
   * One of the model's words may be two of ours, or a filler, so a trigram gives none or several.
   */
  private static LongStream keys(List<String> trigram) {
    Words words = Tokenizer.CURRENT.read(String.join(" ", trigram));
    int from = trigram.get(0).equalsIgnoreCase("<s>") ? 0 : 1;
    int to = words.size() - (trigram.get(2).equalsIgnoreCase("</s>") ? 0 : 1);
    return IntStream.range(from, to).mapToLong(w -> TrigramSet.key(words, 0, w));
  }
}
