package dev.rehear.core.pipeline;

import dev.rehear.features.evidence.Evidence;

/** The frames that a turn may mean, each a goal with a set of claims. Two may be the same frame. */
public final class Candidates {
  /** The most that one turn can have. */
  public static final int CAPACITY = 128;

  private final Evidence evidence;
  private final Claims claims;
  private final int[] goals = new int[CAPACITY];
  private final long[] members = new long[CAPACITY];
  private final int[] hypotheses = new int[CAPACITY];
  private final float[] confidences = new float[CAPACITY];
  private int size;
  private int proposed;

  public Candidates(Evidence evidence) {
    this.evidence = evidence;
    claims = new Claims(evidence);
  }

  public Candidates clear() {
    claims.clear();
    size = 0;
    proposed = 0;
    return this;
  }

  /** Adds a frame, with the hypothesis that says it best. There must be room. */
  public int add(int goal, long claimSet, int hypothesis) {
    proposed = size + 1;
    return addUnscored(goal, claimSet, hypothesis);
  }

  /** Drops the frames that a {@link Picker} added. */
  public void keepProposed() {
    size = proposed;
  }

  /** Adds a frame that has no row, as a {@link Picker} may. */
  public int addUnscored(int goal, long claimSet, int hypothesis) {
    goals[size] = goal;
    members[size] = claimSet;
    hypotheses[size] = hypothesis;
    confidences[size] = 0;
    return size++;
  }

  /** The first candidate that is this frame, or -1. */
  public int indexOf(int goal, long claimSet) {
    for (int candidate = 0; candidate < size; candidate++) {
      if (goals[candidate] == goal && members[candidate] == claimSet) {
        return candidate;
      }
    }
    return -1;
  }

  public Evidence evidence() {
    return evidence;
  }

  public Claims claims() {
    return claims;
  }

  public int size() {
    return size;
  }

  public int goal(int candidate) {
    return goals[candidate];
  }

  /** One bit for each claim in the frame. */
  public long members(int candidate) {
    return members[candidate];
  }

  public int hypothesis(int candidate) {
    return hypotheses[candidate];
  }

  /** The probability that the frame is right, once a {@link Picker} has set it. */
  public float confidence(int candidate) {
    return confidences[candidate];
  }

  public void confidence(int candidate, float confidence) {
    confidences[candidate] = confidence;
  }
}
