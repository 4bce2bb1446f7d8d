package dev.rehear.features.evidence;

import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.Value;

/** Finds the phrases of the domain's lists, longest first. */
final class ListedValues implements ValueSource, Phrases.Sink {
  private final Lexicon lexicon;
  private final Words words;
  private final Sentences sentences;
  private final Mentions mentions;
  private final boolean hasPhrases;

  ListedValues(Evidence evidence) {
    lexicon = evidence.lexicon();
    words = evidence.words();
    sentences = evidence.sentences();
    mentions = new Mentions(evidence);
    hasPhrases = lexicon.listings().stream().anyMatch(listing -> !listing.phrases().isEmpty());
  }

  @Override
  public void find(float[] expected) {
    if (!hasPhrases) {
      return;
    }
    for (int first = 0, free = 0; first < words.size(); first += Long.SIZE) {
      for (long rest = sift(first); rest != 0; rest &= rest - 1) {
        int from = first + Long.numberOfTrailingZeros(rest);
        if (from >= free) {
          free = lexicon.phrases().match(words, from, this);
        }
      }
    }
  }

  /** A bit for each of 64 words that may start a phrase, found without a branch as few can. */
  private long sift(int first) {
    long starts = 0;
    int last = words.size() - 1;
    for (int w = first; w <= Math.min(last, first + Long.SIZE - 1); w++) {
      long next = words.hash(Math.min(w + 1, last));
      starts |= (lexicon.followers(sentences.wordToken(w)) >>> next & 1) << w;
    }
    return starts;
  }

  @Override
  public void found(int from, int to, Value value) {
    // "Lamp two" may have said a longer phrase than "lamp".
    if (!sentences.isCoveredPast(from, to, value.type())) {
      mentions.add(value.type(), value.key(), value.text(), from, to, 0);
    }
  }

  @Override
  public void foundRival(int from, int to, Value value) {
    mentions.addRival(value.type(), value, from, to);
  }
}
