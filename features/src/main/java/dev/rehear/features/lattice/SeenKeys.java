package dev.rehear.features.lattice;

import dev.rehear.features.text.Capacity;
import java.util.Arrays;

/**
 * Numbers keys from 0 in the order in which they are first met. Unlike a map's, its clearing takes
 * constant time, so one huge lattice does not slow down all that follow.
 */
final class SeenKeys {
  private static final int LAST_BASE = 1 << 30;

  /** The golden ratio, which gives consecutive keys, such as nodes, slots far apart. */
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  /** Each key's number plus the base. Clearing raises the base, which frees every slot. */
  private int[] table = new int[256];

  private int base = 1;
  private long[] keys = new long[0];
  private int size;

  void clear() {
    base += size;
    size = 0;
    if (base > LAST_BASE) {
      Arrays.fill(table, 0);
      base = 1;
    }
  }

  int size() {
    return size;
  }

  /** Adds a key, and says whether it was new. */
  boolean add(long key) {
    int before = size;
    return numberOf(key) == before;
  }

  /** The key's number, which for a new key is the size before this call. */
  int numberOf(long key) {
    int slot = slotOf(key);
    if (table[slot] >= base) {
      return table[slot] - base;
    }
    if (size == keys.length) {
      keys = Capacity.ensure(keys, size + 1);
    }
    keys[size] = key;
    table[slot] = base + size++;
    if (size > table.length / 4) {
      grow();
    }
    return size - 1;
  }

  private int slotOf(long key) {
    int mask = table.length - 1;
    int slot = (int) ((key * SPREAD) >>> Long.numberOfLeadingZeros(mask));
    while (table[slot] >= base && keys[table[slot] - base] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    table = new int[table.length * 2];
    for (int number = 0; number < size; number++) {
      table[slotOf(keys[number])] = base + number;
    }
  }
}
