package dev.rehear.core.papers.goals.concepts;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.evidence.Sentences;
import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;

/**
 * One hypothesis as the tagger takes it: its tokens between two boundaries, and the values that the
 * types' lists and grammars read in it. Reusable and not thread-safe.
 */
public final class TaggerInput {
  private final Sentences sentences;
  private final HeardValues values;
  private final Words words;
  private int[] tokens = new int[0];
  private int[] mentions = new int[0];
  private int firstWord;
  private int limitWord;
  private int offset;
  private int length;
  private int mentionCount;

  public TaggerInput(Evidence evidence) {
    sentences = evidence.sentences();
    values = evidence.values();
    words = evidence.words();
  }

  /** Turns to a hypothesis of the turn that the evidence holds. */
  public TaggerInput read(int hypothesis) {
    firstWord = words.first(hypothesis);
    limitWord = words.limit(hypothesis);
    offset = sentences.boundary(hypothesis);
    length = sentences.boundary(hypothesis + 1) - offset + 1;
    tokens = Capacity.ensure(tokens, length);
    for (int position = 0; position < length; position++) {
      tokens[position] = sentences.token(offset + position);
    }
    mentions = Capacity.ensure(mentions, values.mentions());
    mentionCount = 0;
    for (int mention = 0; mention < values.mentions(); mention++) {
      if (values.mentionHypothesis(mention) == hypothesis) {
        mentions[mentionCount++] = mention;
      }
    }
    return this;
  }

  /** Valid up to {@link #length}, and until the next {@link #read}. */
  public int[] tokens() {
    return tokens;
  }

  /** The number of tokens, with both boundaries. */
  public int length() {
    return length;
  }

  /** The hypothesis's first word, by its number in the list. */
  public int firstWord() {
    return firstWord;
  }

  public int limitWord() {
    return limitWord;
  }

  /** The position of the token that stands for one of its words. */
  public int position(int word) {
    return sentences.position(word) - offset;
  }

  public int mentions() {
    return mentionCount;
  }

  public HeardValue value(int mention) {
    return values.mentionValue(mentions[mention]);
  }

  /** The position of a mention's first token. */
  public int first(int mention) {
    return position(values.mentionFrom(mentions[mention]));
  }

  /** The position of its last. */
  public int last(int mention) {
    return position(values.mentionTo(mentions[mention]) - 1);
  }

  /** How many words it has; one token may stand for several. */
  public int words(int mention) {
    return values.mentionTo(mentions[mention]) - values.mentionFrom(mentions[mention]);
  }
}
