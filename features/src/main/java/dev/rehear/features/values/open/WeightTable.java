package dev.rehear.features.values.open;

import static dev.rehear.features.values.open.SpanWeights.LONGS;

import dev.rehear.features.text.KeyIndex;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A tagger's weights, laid out to be summed. A key that met many tags has a <i>dense</i> row, with
 * the {@link Levels} of every tag and the shared ones added in. Any other has a <i>sparse</i> row:
 * its length, and then each entry's tag and levels. Immutable.
 */
final class WeightTable {
  /** A row is dense if it has no more tags than this for each entry: speed against memory. */
  private static final int TAGS_PER_ENTRY = 6;

  private static final int SPARSE_ENTRY = 1 + LONGS;

  private final KeyIndex keys;
  private final int sharedTag;
  private final long[] table;

  /** By a key's number plus one: where its row starts, negated if it is sparse, or 0 for none. */
  private final int[] rows;

  /**
   * Lays the entries out.
   *
   * @param addends for each key, the others whose weights its row is to have as well
   */
  WeightTable(Tags tags, Entries entries, int[][] addends) {
    keys = entries.keys();
    sharedTag = tags.shared();
    rows = new int[keys.size() + 1];
    int size = 1;
    for (int key = 0; key < keys.size(); key++) {
      int count = entries.count(key);
      if (addends[key].length > 0 || (count > 0 && tags.size() / TAGS_PER_ENTRY <= count)) {
        rows[key + 1] = size;
        size = Math.addExact(size, LONGS * tags.size());
      } else if (count > 0) {
        rows[key + 1] = -size;
        size = Math.addExact(size, 1 + SPARSE_ENTRY * count);
      }
    }
    table = new long[size];
    for (int key = 0; key < keys.size(); key++) {
      int row = rows[key + 1];
      if (row > 0) {
        fillDense(row, entries, IntStream.concat(IntStream.of(key), Arrays.stream(addends[key])));
      } else if (row < 0) {
        fillSparse(-row, entries, key);
      }
    }
  }

  private void fillDense(int row, Entries entries, IntStream summed) {
    long[] sums = new long[LONGS * (sharedTag + 1)];
    summed
        .flatMap(key -> IntStream.range(entries.firsts()[key], entries.firsts()[key + 1]))
        .forEach(entry -> entries.addTo(sums, LONGS * entries.tags()[entry], entry));
    for (int i = 0; i < LONGS * sharedTag; i++) {
      table[row + i] = sums[i] + sums[LONGS * sharedTag + i % LONGS];
    }
  }

  private void fillSparse(int row, Entries entries, int key) {
    table[row] = (long) SPARSE_ENTRY * entries.count(key);
    for (int i = 0, at = row + 1; i < entries.count(key); i++, at += SPARSE_ENTRY) {
      int entry = entries.firsts()[key] + i;
      table[at] = entries.tags()[entry];
      entries.addTo(table, at + 1, entry);
    }
  }

  /** A workspace for one user, whose methods are those of {@link SpanWeights}. */
  class Sums {
    /** The sparse rows' sums. Those of the chosen tags and the shared one are 0 between calls. */
    private final long[] sums = new long[LONGS * (sharedTag + 1)];

    private final int[] dense = new int[Attributes.MOST];
    private final int[] sparse = new int[Attributes.MOST];
    private int[] chosen = new int[0];

    public boolean has(long key) {
      return keys.indexOf(key) >= 0;
    }

    public void choose(int[] tags) {
      chosen = tags;
      Arrays.fill(sums, 0);
    }

    public void sum(long[] wanted, int count, long[] cells, int block) {
      // In a loop of their own, the look-ups wait for memory side by side.
      for (int k = 0; k < count; k++) {
        dense[k] = rows[keys.indexOf(wanted[k]) + 1];
      }
      int denseCount = 0;
      int sparseCount = 0;
      for (int k = 0; k < count; k++) {
        int row = dense[k];
        dense[denseCount] = row;
        denseCount += -row >>> 31;
        sparse[sparseCount] = -row;
        sparseCount += row >>> 31;
      }
      for (int k = 0; k < sparseCount; k++) {
        addSparse(sparse[k]);
      }
      int first = Levels.longOf(block);
      moveSums(cells, first);
      for (int k = 0; k < denseCount; k++) {
        addDense(dense[k], cells, first);
      }
    }

    private void addSparse(int row) {
      for (int at = row + 1, end = at + (int) table[row]; at != end; at += SPARSE_ENTRY) {
        int to = LONGS * (int) table[at];
        sums[to] += table[at + 1];
        sums[to + 1] += table[at + 2];
      }
    }

    private void moveSums(long[] cells, int first) {
      long low = Levels.ZEROS + take(LONGS * sharedTag);
      long high = Levels.ZEROS + take(LONGS * sharedTag + 1);
      for (int slot = 0; slot < chosen.length; slot++) {
        int from = LONGS * chosen[slot];
        cells[first + LONGS * slot] = low + take(from);
        cells[first + LONGS * slot + 1] = high + take(from + 1);
      }
    }

    private void addDense(int row, long[] cells, int first) {
      for (int slot = 0; slot < chosen.length; slot++) {
        int from = row + LONGS * chosen[slot];
        cells[first + LONGS * slot] += table[from];
        cells[first + LONGS * slot + 1] += table[from + 1];
      }
    }

    private long take(int at) {
      long sum = sums[at];
      sums[at] = 0;
      return sum;
    }
  }
}
