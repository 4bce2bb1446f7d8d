package dev.rehear.features.values;

import dev.rehear.features.text.TextCell;

/** All that one turn's words say of one value. It belongs to {@link HeardValues}, and is reused. */
public final class HeardValue {
  private final TextCell text = new TextCell();
  private final int index;
  private int type;
  private long key;
  private boolean open;
  private float mass;
  private float networkWeight;
  private int lastHypothesis;
  private long hypotheses;
  private int hypothesis;
  private int from;
  private int to;
  private float distance;
  private float nearEvidence;
  private float nearLead;

  HeardValue(int index) {
    this.index = index;
  }

  void reset(int type, long key, CharSequence value) {
    this.type = type;
    this.key = key;
    text.set(value);
    open = false;
    mass = 0;
    networkWeight = 0;
    lastHypothesis = -1;
    hypotheses = 0;
    hypothesis = -1;
    from = 0;
    to = 0;
    distance = Float.NaN;
    nearEvidence = Float.NaN;
    nearLead = Float.NaN;
  }

  /** Counts a hypothesis that says the value, once however often it does. */
  void hear(int inHypothesis, float weight, int fromWord, int toWord, float atDistance) {
    // Each source of values goes through the list from its top.
    if (inHypothesis > lastHypothesis
        || (inHypothesis < Long.SIZE && (hypotheses >>> inHypothesis & 1) == 0)) {
      lastHypothesis = Math.max(lastHypothesis, inHypothesis);
      mass += weight;
    }
    hypotheses |= inHypothesis < Long.SIZE ? 1L << inHypothesis : 0;
    if (hypothesis < 0 || atDistance < distance) {
      locate(inHypothesis, fromWord, toWord, atDistance);
    }
  }

  /** Notes that some words come near the value. */
  public void hearNear(
      int inHypothesis, int fromWord, int toWord, float atDistance, float evidence, float lead) {
    if (!(nearEvidence >= evidence)) {
      nearEvidence = evidence;
      nearLead = lead;
      if (mass == 0) {
        locate(inHypothesis, fromWord, toWord, atDistance);
      }
    }
  }

  /** Notes that an arc of the confusion network says the value. */
  public void hearInNetwork(float weight) {
    networkWeight = Math.max(networkWeight, weight);
  }

  /** Notes that the value is the caller's own words, which no list holds. */
  public void markOpen() {
    open = true;
  }

  private void locate(int inHypothesis, int fromWord, int toWord, float atDistance) {
    hypothesis = inHypothesis;
    from = fromWord;
    to = toWord;
    distance = atDistance;
  }

  /** Its place among the turn's values. */
  public int index() {
    return index;
  }

  public int type() {
    return type;
  }

  /** The {@link Value#keyOf} its text. */
  public long key() {
    return key;
  }

  public CharSequence text() {
    return text.get();
  }

  public boolean isOpen() {
    return open;
  }

  /** The summed weight of the hypotheses that say it outright. */
  public float mass() {
    return mass;
  }

  /** The weight of the likeliest arc of the confusion network that says it. */
  public float networkWeight() {
    return networkWeight;
  }

  /** Whether any words say it or come near it, and it is not just what tends to be misheard. */
  public boolean isHeard() {
    return hypothesis >= 0 || networkWeight > 0;
  }

  /** One bit for each of the first 64 hypotheses that says it outright. */
  public long hypotheses() {
    return hypotheses;
  }

  /** The hypothesis that says it best, or -1 if no words of the list do. */
  public int hypothesis() {
    return hypothesis;
  }

  /** The first word that says it in {@link #hypothesis}. */
  public int from() {
    return from;
  }

  public int to() {
    return to;
  }

  /** How far those words are from saying it plainly, or NaN. */
  public float distance() {
    return distance;
  }

  /** The near matcher's log-odds that it was said, or NaN. */
  public float nearEvidence() {
    return nearEvidence;
  }

  /** The near matcher's lead for it over the strongest rival, or NaN. */
  public float nearLead() {
    return nearLead;
  }
}
