package dev.rehear.features.values.near;

import dev.rehear.features.text.Words;

/** A phrase aligned with a span of one hypothesis, or the best such match of a value so far. */
final class Match {
  /** The cost of one likely mishearing. */
  static final int SLIP = EditCosts.UNIT / 2;

  String value = "";
  int phrase;
  int hypothesis;
  int from;
  int to;
  boolean spelled;
  int cost;
  float evidence;
  double odds;
  double belief;

  /** The largest part of the belief that one match gave. */
  private double strongest;

  Match reset(String newValue) {
    value = newValue;
    belief = 0;
    strongest = -1;
    return this;
  }

  boolean overlaps(Match other) {
    return from < other.to && other.from < to;
  }

  /** Whether over half of its characters are the other's too. */
  boolean liesMostlyIn(Match other, Words words) {
    int shared = words.start(Math.min(to, other.to)) - words.start(Math.max(from, other.from));
    return 2 * shared > words.start(to) - words.start(from);
  }

  /** Whether the phrase was said as it is written, or spelled with a slip at most. */
  boolean isPlain() {
    return cost <= (spelled ? SLIP : 0);
  }

  float logBelief() {
    return (float) Math.log(belief);
  }

  /** Adds the belief of another match of this value, and takes its span if it is the best yet. */
  void absorb(Match other) {
    belief += other.belief;
    if (other.belief > strongest) {
      strongest = other.belief;
      phrase = other.phrase;
      hypothesis = other.hypothesis;
      from = other.from;
      to = other.to;
      cost = other.cost;
      evidence = other.evidence;
    }
  }
}
