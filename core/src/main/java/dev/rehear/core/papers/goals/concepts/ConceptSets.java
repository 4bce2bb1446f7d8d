package dev.rehear.core.papers.goals.concepts;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The distinct ways to read a turn, each a set of concepts with the claims that they make, and its
 * probability summed over the hypotheses and tag sequences that give it. Reusable.
 */
public final class ConceptSets {
  /** The most that one turn can have. */
  public static final int CAPACITY = 48;

  private final BitSet[] concepts = new BitSet[CAPACITY];
  private final long[] claims = new long[CAPACITY];
  private final int[] hypotheses = new int[CAPACITY];
  private final float[] masses = new float[CAPACITY];
  private float total;
  private int size;

  ConceptSets(int conceptCount) {
    Arrays.setAll(concepts, reading -> new BitSet(conceptCount));
  }

  void clear() {
    size = 0;
    total = 0;
  }

  /** Adds to a reading's probability. A new one is dropped if there is no room. */
  void add(BitSet conceptSet, long claimSet, int hypothesis, float mass) {
    int at = 0;
    while (at < size && !(claims[at] == claimSet && concepts[at].equals(conceptSet))) {
      at++;
    }
    if (at == CAPACITY) {
      return;
    }
    if (at == size) {
      concepts[at].clear();
      concepts[at].or(conceptSet);
      claims[at] = claimSet;
      hypotheses[at] = hypothesis;
      masses[size++] = 0;
    }
    masses[at] += mass;
    total += mass;
  }

  public int size() {
    return size;
  }

  /** Must not be changed. */
  public BitSet concepts(int reading) {
    return concepts[reading];
  }

  /** One bit for each claim that it makes. */
  public long claims(int reading) {
    return claims[reading];
  }

  /** The first hypothesis that can be read so. */
  public int hypothesis(int reading) {
    return hypotheses[reading];
  }

  /** These sum to 1. */
  public float probability(int reading) {
    return masses[reading] / total;
  }
}
