package dev.rehear.features.values.open;

import dev.rehear.features.text.Words;

/** Some words under one tag, in whichever hypotheses. It belongs to {@link OpenSpans}. */
public final class OpenSpan {
  private int tag;
  private int from;
  private int to;
  private boolean familiar;
  private float knownShare;
  private float probability;
  private float reach;
  private int lastReading;

  OpenSpan() {}

  void reset(int newTag, int firstWord, int limit, boolean isFamiliar, float known) {
    tag = newTag;
    from = firstWord;
    to = limit;
    familiar = isFamiliar;
    knownShare = known;
    probability = 0;
    reach = 0;
    lastReading = -1;
  }

  boolean is(int otherTag, Words words, int otherFrom, int otherTo) {
    return tag == otherTag && OpenText.areAlike(words, from, to, otherFrom, otherTo);
  }

  /** Adds a probability from one reading, which is a hypothesis under a goal, of some weight. */
  void add(int reading, float weight, float withinReading) {
    probability += weight * withinReading;
    reach += reading == lastReading ? 0 : weight;
    lastReading = reading;
  }

  public int tag() {
    return tag;
  }

  /** The probability that the turn has these words under this tag. */
  public float probability() {
    return probability;
  }

  /** The same among the hypotheses that have the words, which leaves the recognizer's doubt out. */
  public float probabilityWhereHeard() {
    return probability / reach;
  }

  /** Whether training met these very words as a value. */
  public boolean isFamiliar() {
    return familiar;
  }

  /** The share of the words that training met at all. */
  public float knownShare() {
    return knownShare;
  }
}
