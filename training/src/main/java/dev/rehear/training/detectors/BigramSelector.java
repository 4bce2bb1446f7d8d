package dev.rehear.training.detectors;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.evidence.Sentences;
import dev.rehear.features.ngrams.NgramIndex;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.training.corpus.Privacy;
import dev.rehear.training.corpus.Sample;
import dev.rehear.training.corpus.SpeakerCounts;
import dev.rehear.training.corpus.TrainingCorpus;

/**
 * Chooses the bigrams that become features: those that several speakers use. Trigrams as well
 * gained nothing in cross-validation.
 */
final class BigramSelector {
  private static final int LEAST_GROUPS = 3;
  private static final int MOST_BIGRAMS = 24_000;

  private BigramSelector() {}

  static NgramIndex select(TrainingCorpus corpus) {
    Evidence evidence = new Evidence(corpus.lexicon());
    SpeakerCounts bigrams = new SpeakerCounts();
    for (int fold = 0; fold < TrainingCorpus.FOLDS; fold++) {
      corpus.read(
          fold, evidence, e -> count(evidence, e.sample(), false, corpus.privacy(), bigrams));
      corpus.readTranscripts(
          fold, evidence, e -> count(evidence, e.sample(), true, corpus.privacy(), bigrams));
    }
    return new NgramIndex(corpus.lexicon(), new KeyIndex(bigrams.keys(LEAST_GROUPS, MOST_BIGRAMS)));
  }

  private static void count(
      Evidence evidence,
      Sample sample,
      boolean inTranscript,
      Privacy privacy,
      SpeakerCounts bigrams) {
    Sentences sentences = evidence.sentences();
    for (int at = 0; at < sentences.boundary(evidence.words().hypotheses()); at++) {
      int first = sentences.token(at);
      int second = sentences.token(at + 1);
      if (privacy.allows(evidence.lexicon().word(first), evidence.lexicon().word(second))) {
        bigrams.add(NgramIndex.key(first, second), sample, inTranscript);
      }
    }
  }
}
