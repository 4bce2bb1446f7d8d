package dev.rehear.training.detectors;

import dev.rehear.core.detectors.Features;
import dev.rehear.core.turn.Evidence;
import dev.rehear.core.turn.Sentences;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.training.corpus.Sample;
import dev.rehear.training.corpus.Support;
import dev.rehear.training.corpus.TrainingCorpus;

/** Chooses the bigrams and trigrams that become features: those that several speakers use. */
final class NgramSelector {
  private static final int LEAST_GROUPS = 3;
  private static final int MOST_NGRAMS = 12_000;

  private final Evidence evidence;
  private final Support bigrams = new Support();
  private final Support trigrams = new Support();

  private NgramSelector(Evidence evidence) {
    this.evidence = evidence;
  }

  static Features select(TrainingCorpus corpus) {
    NgramSelector selector = new NgramSelector(new Evidence(corpus.lexicon()));
    for (int fold = 0; fold < TrainingCorpus.FOLDS; fold++) {
      corpus.read(fold, selector.evidence, example -> selector.count(example.sample(), false));
      corpus.readTranscripts(
          fold, selector.evidence, example -> selector.count(example.sample(), true));
    }
    return new Features(
        corpus.lexicon(), commonest(selector.bigrams), commonest(selector.trigrams));
  }

  private void count(Sample sample, boolean inTranscript) {
    Sentences sentences = evidence.sentences();
    for (int h = 0; h < evidence.words().hypotheses(); h++) {
      long key = sentences.token(sentences.boundary(h));
      for (int at = sentences.boundary(h) + 1; at <= sentences.boundary(h + 1); at++) {
        key = Features.key(Features.lastTwo(key), sentences.token(at));
        bigrams.add(Features.lastTwo(key), sample, inTranscript);
        trigrams.add(key, sample, inTranscript);
      }
    }
  }

  private static KeyIndex commonest(Support ngrams) {
    return new KeyIndex(ngrams.keys(LEAST_GROUPS, MOST_NGRAMS));
  }
}
