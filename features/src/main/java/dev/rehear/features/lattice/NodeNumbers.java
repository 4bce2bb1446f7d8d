package dev.rehear.features.lattice;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.SeenKeys;
import java.util.Arrays;

/**
 * Numbers a lattice's nodes from 0 in the order in which they are first met. Decoders mostly give
 * small numbers, and those need no hashing.
 */
final class NodeNumbers {
  private static final int SMALL = 1 << 16;

  private final SeenKeys large = new SeenKeys();
  private int[] ofLarge = new int[0];

  /** Each small node's number plus one, or 0. */
  private int[] ofSmall = new int[0];

  private int highest = -1;
  private int size;

  void clear() {
    large.clear();
    Arrays.fill(ofSmall, 0, highest + 1, 0);
    highest = -1;
    size = 0;
  }

  int size() {
    return size;
  }

  int numberOf(int node) {
    if (node < 0 || node >= SMALL) {
      return numberOfLarge(node);
    }
    if (node >= ofSmall.length) {
      ofSmall = Capacity.ensure(ofSmall, node + 1);
    }
    highest = Math.max(highest, node);
    // Whether a node is new cannot be predicted, so no branch asks.
    int isNew = (ofSmall[node] - 1) >> 31;
    size -= isNew;
    ofSmall[node] |= size & isNew;
    return ofSmall[node] - 1;
  }

  private int numberOfLarge(int node) {
    int known = large.size();
    int index = large.numberOf(node);
    if (index == known) {
      ofLarge = Capacity.ensure(ofLarge, index + 1);
      ofLarge[index] = size++;
    }
    return ofLarge[index];
  }
}
