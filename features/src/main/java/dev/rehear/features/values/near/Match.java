package dev.rehear.features.values.near;

/** A phrase aligned with a span of one hypothesis, or the best such match of a value so far. */
final class Match {
  String value = "";
  int phrase;
  int hypothesis;
  int from;
  int to;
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
