package dev.rehear.features.text;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Gives each of a fixed set of keys a slot of its own, in one memory read and with no branch. Keys
 * fall into small buckets, and each bucket has a pilot, found by search, that steers its keys to
 * free slots. A key from outside the set also gets a slot, so callers check what they find there.
 */
public final class PerfectHash {
  private static final int KEYS_PER_BUCKET = 4;
  private static final long STEER = 0xBF58476D1CE4E5B9L;

  private final long seed;
  private final char[] pilots;
  private final int slots;

  private PerfectHash(long seed, char[] pilots, int slots) {
    this.seed = seed;
    this.pilots = pilots;
    this.slots = slots;
  }

  /** Builds the function for keys that are all different. */
  public static PerfectHash of(long[] keys) {
    int attempts = 32;
    for (int attempt = 1; attempt <= attempts; attempt++) {
      char[] pilots = new char[keys.length / KEYS_PER_BUCKET + 1];
      int slots = keys.length + keys.length / 16 + 8;
      PerfectHash hash = new PerfectHash(Hashes.mix(attempt) | 1, pilots, slots);
      if (hash.place(keys)) {
        return hash;
      }
    }
    throw new IllegalArgumentException("the keys are not all different");
  }

  public static PerfectHash read(ModelInput in) {
    long seed = in.readLong();
    char[] pilots = in.readChars();
    ModelInput.check(pilots.length > 0, "a perfect hash has no buckets");
    return new PerfectHash(seed, pilots, in.readInt(1, Integer.MAX_VALUE));
  }

  public void write(ModelOutput out) {
    out.writeLong(seed);
    out.writeChars(pilots);
    out.writeInt(slots);
  }

  /** The number of slots, a few more than the keys. */
  public int slots() {
    return slots;
  }

  public long sizeInBytes() {
    return (long) pilots.length * Character.BYTES;
  }

  public int slot(long key) {
    long hash = scramble(key);
    return steer(hash, pilots[scale(hash, pilots.length)]);
  }

  private long scramble(long key) {
    return (key ^ (key >>> 29)) * seed;
  }

  private int steer(long hash, int pilot) {
    return scale((hash ^ pilot) * STEER, slots);
  }

  private static int scale(long hash, int range) {
    return (int) (((hash >>> 32) * range) >>> 32);
  }

  /** Places the fullest buckets first, while most slots are free. */
  private boolean place(long[] keys) {
    int[] starts = new int[pilots.length + 1];
    for (long key : keys) {
      starts[scale(scramble(key), pilots.length)]++;
    }
    int[] sizes = starts.clone();
    Arrays.parallelPrefix(starts, Integer::sum);
    long[] hashes = new long[keys.length];
    for (long key : keys) {
      hashes[--starts[scale(scramble(key), pilots.length)]] = scramble(key);
    }
    int[] order = new int[pilots.length];
    Arrays.setAll(order, bucket -> bucket);
    IntArrays.radixSortIndirect(order, sizes, true);
    BitSet taken = new BitSet(slots);
    for (int i = order.length - 1; i >= 0; i--) {
      int bucket = order[i];
      int pilot = 0;
      while (!claim(hashes, starts[bucket], starts[bucket + 1], pilot, taken)) {
        if (++pilot > Character.MAX_VALUE) {
          return false;
        }
      }
      pilots[bucket] = (char) pilot;
    }
    return true;
  }

  private boolean claim(long[] hashes, int from, int to, int pilot, BitSet taken) {
    for (int i = from; i < to; i++) {
      int slot = steer(hashes[i], pilot);
      if (taken.get(slot)) {
        for (int j = from; j < i; j++) {
          taken.clear(steer(hashes[j], pilot));
        }
        return false;
      }
      taken.set(slot);
    }
    return true;
  }
}
