package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;

/**
 * The likeliest sets of claims, best first: the likely claims, with the least certain few switched
 * on and off.
 */
final class ClaimSets {
  static final int MOST = 6;

  /** Leaves room for the sets that are {@linkplain #add added}. */
  static final int CAPACITY = MOST + 4;

  private static final int SWITCHES = 4;

  private final float hopeless;
  private final float secondValue;
  private final long[] sets = new long[CAPACITY];
  private final float[] costs = new float[CAPACITY];
  private final int[] switches = new int[SWITCHES];
  private final float[] switchCosts = new float[SWITCHES];
  private final long[] rivals = new long[SWITCHES];
  private final long[] allSets = new long[1 << SWITCHES];
  private final float[] allCosts = new float[1 << SWITCHES];
  private int size;

  ClaimSets(Tuning tuning) {
    hopeless = tuning.get(Constant.SET_HOPELESS);
    secondValue = tuning.get(Constant.SET_SECOND_VALUE);
  }

  /** Finds the sets, given each claim's log-odds. */
  void find(Claims claims, float[] logits) {
    long likely = 0;
    int count = 0;
    for (int claim = 0; claim < claims.size(); claim++) {
      likely |= logits[claim] > 0 ? 1L << claim : 0;
      count = offerSwitch(claim, Math.abs(logits[claim]), count);
    }
    allSets[0] = likely;
    size = 0;
    offerSet(likely, 0);
    for (int s = 0; s < count; s++) {
      long bit = 1L << switches[s];
      rivals[s] = sameConcept(claims, switches[s]) & ~bit;
      for (int i = 0; i < 1 << s; i++) {
        float clash = (allSets[i] & rivals[s]) == 0 ? 0 : secondValue;
        allSets[i + (1 << s)] = allSets[i] ^ bit;
        allCosts[i + (1 << s)] =
            allCosts[i] + switchCosts[s] + ((likely & bit) == 0 ? clash : -clash);
        offerSet(allSets[i + (1 << s)], allCosts[i + (1 << s)]);
      }
    }
  }

  /** Adds a set after those that were found, however unlikely, if it is new and there is room. */
  void add(long set, float[] logits) {
    for (int rank = 0; rank < size; rank++) {
      if (sets[rank] == set) {
        return;
      }
    }
    if (size < CAPACITY) {
      costs[size] = 0;
      for (long rest = set ^ allSets[0]; rest != 0; rest &= rest - 1) {
        costs[size] += Math.abs(logits[Long.numberOfTrailingZeros(rest)]);
      }
      sets[size++] = set;
    }
  }

  int size() {
    return size;
  }

  long set(int rank) {
    return sets[rank];
  }

  /** How many nats a set is behind the set of all likely claims. */
  float cost(int rank) {
    return costs[rank];
  }

  private int offerSwitch(int claim, float cost, int count) {
    if (!(cost < hopeless) || (count == SWITCHES && cost >= switchCosts[count - 1])) {
      return count;
    }
    int at = Math.min(count, SWITCHES - 1);
    for (; at > 0 && switchCosts[at - 1] > cost; at--) {
      switches[at] = switches[at - 1];
      switchCosts[at] = switchCosts[at - 1];
    }
    switches[at] = claim;
    switchCosts[at] = cost;
    return Math.min(count + 1, SWITCHES);
  }

  private void offerSet(long set, float cost) {
    if (cost >= (size == MOST ? costs[MOST - 1] : hopeless)) {
      return;
    }
    int at = Math.min(size, MOST - 1);
    for (; at > 0 && costs[at - 1] > cost; at--) {
      sets[at] = sets[at - 1];
      costs[at] = costs[at - 1];
    }
    sets[at] = set;
    costs[at] = cost;
    size = Math.min(size + 1, MOST);
  }

  private static long sameConcept(Claims claims, int claim) {
    long same = 0;
    for (int other = 0; other < claims.size(); other++) {
      same |= claims.concept(other) == claims.concept(claim) ? 1L << other : 0;
    }
    return same;
  }
}
