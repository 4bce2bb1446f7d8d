package dev.rehear.features.text;

import java.util.Arrays;

/**
 * Numbers keys from 0 in the order in which they are first met. Unlike a map's, its clearing takes
 * constant time, so one huge turn does not slow down all that follow.
 */
public final class SeenKeys {
  private static final int LAST_BASE = 1 << 30;

  /** The more slots are free, the sooner a search ends. */
  private static final int SLOTS_PER_KEY = 4;

  /** The golden ratio, which gives consecutive keys, such as nodes, slots far apart. */
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  /** Each key's number plus the base. Clearing raises the base, which frees every slot. */
  private int[] table;

  private int base = 1;
  private long[] keys;
  private int size;

  public SeenKeys() {
    this(64);
  }

  /** Makes room for so many keys. */
  public SeenKeys(int expected) {
    table = new int[Integer.highestOneBit(SLOTS_PER_KEY * Math.max(1, expected) - 1) * 2];
    keys = new long[expected];
  }

  public void clear() {
    base += size;
    size = 0;
    if (base > LAST_BASE) {
      Arrays.fill(table, 0);
      base = 1;
    }
  }

  public int size() {
    return size;
  }

  /** Adds a key, and says whether it was new. */
  public boolean add(long key) {
    int before = size;
    return numberOf(key) == before;
  }

  /** The key's number, which for a new key is the size before this call. */
  public int numberOf(long key) {
    int slot = slotOf(key);
    if (table[slot] >= base) {
      return table[slot] - base;
    }
    if (size == keys.length) {
      keys = Capacity.ensure(keys, size + 1);
    }
    keys[size] = key;
    table[slot] = base + size++;
    if (size > table.length / SLOTS_PER_KEY) {
      grow();
    }
    return size - 1;
  }

  /** The key's number, or -1. It changes nothing, so threads may share keys that are complete. */
  public int indexOf(long key) {
    return Math.max(-1, table[slotOf(key)] - base);
  }

  public long key(int number) {
    return keys[number];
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
