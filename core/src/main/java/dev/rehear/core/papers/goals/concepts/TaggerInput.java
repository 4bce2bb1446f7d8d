package dev.rehear.core.papers.goals.concepts;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.evidence.Sentences;
import dev.rehear.features.text.Capacity;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;

/**
 * One hypothesis as the tagger takes it: its tokens between two boundaries, and the values that the
 * types' lists and grammars read in it. Reusable and not thread-safe.
 */
public final class TaggerInput {
  private final Sentences sentences;
  private final HeardValues values;
  private int[] tokens = new int[0];
  private int[] mentions = new int[0];
  private int offset;
  private int length;
  private int mentionCount;

  public TaggerInput(Evidence evidence) {
    sentences = evidence.sentences();
    values = evidence.values();
  }

  /** Turns to a hypothesis of the turn that the evidence holds. */
  public TaggerInput read(int hypothesis) {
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

  public int mentions() {
    return mentionCount;
  }

  public HeardValue value(int mention) {
    return values.mentionValue(mentions[mention]);
  }

  /** The position of a mention's first token. */
  public int first(int mention) {
    return sentences.position(values.mentionFrom(mentions[mention])) - offset;
  }

  /** The position of its last. */
  public int last(int mention) {
    return sentences.position(values.mentionTo(mentions[mention]) - 1) - offset;
  }

  /** How many words it has; one token may stand for several. */
  public int words(int mention) {
    return values.mentionTo(mentions[mention]) - values.mentionFrom(mentions[mention]);
  }
}
