package dev.rehear.training.counts;

import dev.rehear.features.measures.TrigramSet;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.Privacy;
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
          TrigramSet.of(
              languageModel.stream()
                  .flatMapToLong(trigram -> keys(trigram, corpus.privacy()))
                  .toArray());
      return Folded.of(fold -> given);
    }
    return Folded.train(
        fold -> keysOfTranscripts(corpus.fold(fold), corpus.privacy()),
        parts -> TrigramSet.of(parts.stream().flatMapToLong(LongArrayList::longStream).toArray()));
  }

  private static LongArrayList keysOfTranscripts(List<Example> examples, Privacy privacy) {
    LongArrayList keys = new LongArrayList();
    for (Example example : examples) {
      if (example.isGiven() && example.turn().transcript() != null) {
        Words words = Tokenizer.CURRENT.read(example.turn().transcript());
        keys(words, 0, words.size(), privacy).forEach(keys::add);
      }
    }
    return keys;
  }

  /**
   * One of the model's words may be two of ours, or a filler, so a trigram gives none or several.
   */
  private static LongStream keys(List<String> trigram, Privacy privacy) {
    Words words = Tokenizer.CURRENT.read(String.join(" ", trigram));
    int from = trigram.get(0).equalsIgnoreCase("<s>") ? 0 : 1;
    int to = words.size() - (trigram.get(2).equalsIgnoreCase("</s>") ? 0 : 1);
    return keys(words, from, to, privacy);
  }

  /** The keys of the trigrams around some words, as far as a model may keep them. */
  private static LongStream keys(Words words, int from, int to, Privacy privacy) {
    return IntStream.range(from, to)
        .filter(w -> privacy.allows(words, Math.max(0, w - 1), Math.min(words.size(), w + 2)))
        .mapToLong(w -> TrigramSet.key(words, 0, w));
  }
}
