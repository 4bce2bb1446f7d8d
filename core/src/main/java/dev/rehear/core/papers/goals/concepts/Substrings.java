package dev.rehear.core.papers.goals.concepts;

import dev.rehear.core.papers.tagger.SequenceTagger;
import dev.rehear.core.papers.tagger.Units;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.text.Capacity;
import java.util.Arrays;

/**
 * The structural half of logical n-gram modelling: finds, among the words that a sequence gives to
 * each concept, the longest that the concept's list or grammar accepts.
 */
final class Substrings {
  static final int NO_MENTION = -1;

  private final Schema schema;
  private final TaggerInput sentence;
  private final SequenceTagger tagger;
  private int[] accepted = new int[0];

  Substrings(Schema schema, TaggerInput sentence, SequenceTagger tagger) {
    this.schema = schema;
    this.sentence = sentence;
    this.tagger = tagger;
  }

  /** Parses one of the tagger's sequences, and returns the number of words accepted. */
  int parse(int sequence) {
    accepted = Capacity.ensure(accepted, sentence.length());
    Arrays.fill(accepted, 0, sentence.length(), NO_MENTION);
    for (int mention = 0; mention < sentence.mentions(); mention++) {
      int first = sentence.first(mention);
      boolean longest =
          accepted[first] == NO_MENTION
              || sentence.words(mention) > sentence.words(accepted[first]);
      if (longest && fits(sequence, mention)) {
        accepted[first] = mention;
      }
    }
    if (sentence.mentions() == 0) {
      return 0;
    }
    int words = 0;
    int taken = 0;
    for (int position = 1; position < sentence.length(); position++) {
      if (position <= taken) {
        accepted[position] = NO_MENTION;
      } else if (accepted[position] != NO_MENTION) {
        words += sentence.words(accepted[position]);
        taken = sentence.last(accepted[position]);
      }
    }
    return words;
  }

  /** The accepted mention that starts at a position of the sequence last parsed, if any. */
  int mentionAt(int position) {
    return accepted[position];
  }

  private boolean fits(int sequence, int mention) {
    int tag = tagger.tagAt(sequence, sentence.first(mention));
    boolean fits =
        tag != Units.UNTAGGED
            && schema.label(Units.labelOf(tag)).type() == sentence.value(mention).type();
    for (int position = sentence.last(mention); position > sentence.first(mention); position--) {
      fits &= tagger.tagAt(sequence, position) == tag;
    }
    return fits;
  }
}
