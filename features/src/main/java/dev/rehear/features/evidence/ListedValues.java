package dev.rehear.features.evidence;

import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.Value;

/** Finds the phrases of the domain's lists, longest first. */
final class ListedValues implements ValueSource, Phrases.Sink {
  private final Lexicon lexicon;
  private final Words words;
  private final Sentences sentences;
  private final Mentions mentions;
  private int[] starts = new int[0];

  ListedValues(Evidence evidence) {
    lexicon = evidence.lexicon();
    words = evidence.words();
    sentences = evidence.sentences();
    mentions = new Mentions(evidence);
  }

  @Override
  public void find(float[] expected) {
    if (words.size() > starts.length) {
      starts = Capacity.ensure(starts, words.size());
    }
    // Few words can start a phrase, and which cannot be predicted: sift them without a branch.
    int count = 0;
    for (int w = 0, last = words.size() - 1; w <= last; w++) {
      long next = words.hash(Math.min(w + 1, last));
      starts[count] = w;
      count += (int) (lexicon.followers(sentences.wordToken(w)) >>> next) & 1;
    }
    for (int i = 0, free = 0; i < count; i++) {
      if (starts[i] >= free) {
        free = lexicon.phrases().match(words, starts[i], this);
      }
    }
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
