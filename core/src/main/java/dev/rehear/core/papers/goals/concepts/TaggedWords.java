package dev.rehear.core.papers.goals.concepts;

import dev.rehear.core.papers.tagger.SequenceTagger;
import dev.rehear.core.papers.tagger.Units;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.open.OpenText;

/** Gives a concept of an open type the longest run of the words under its tag as its value. */
final class TaggedWords {
  private final Evidence evidence;
  private final TaggerInput sentence;
  private final SequenceTagger tagger;
  private final Words words;
  private final Chars text = new Chars();

  TaggedWords(Evidence evidence, TaggerInput sentence, SequenceTagger tagger) {
    this.evidence = evidence;
    this.sentence = sentence;
    this.tagger = tagger;
    words = evidence.words();
  }

  /** A label's value in a sequence of the sentence in hand, or {@link Claims#NO_VALUE}. */
  int valueOf(int label, int sequence) {
    Listing listing = evidence.lexicon().listing(evidence.schema().label(label).type());
    if (listing == null || !listing.open()) {
      return Claims.NO_VALUE;
    }
    int from = 0;
    int to = 0;
    int start = sentence.firstWord();
    for (int word = start; word < sentence.limitWord(); word++) {
      if (tagger.tagAt(sequence, sentence.position(word)) != Units.tagOf(label)) {
        start = word + 1;
      } else if (word + 1 - start > to - from) {
        from = start;
        to = word + 1;
      }
    }
    return from == to ? Claims.NO_VALUE : hear(listing, from, to);
  }

  private int hear(Listing listing, int from, int to) {
    HeardValue value = OpenText.intern(evidence, listing.type(), from, to, text);
    if (value == null) {
      return Claims.NO_VALUE;
    }
    int hypothesis = words.hypothesis(from);
    if (value.isOpen() && (value.hypotheses() >>> hypothesis & 1) == 0) {
      evidence.values().mention(value, hypothesis, evidence.weight(hypothesis), from, to, 0);
    }
    return value.index();
  }
}
