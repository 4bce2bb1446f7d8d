package dev.rehear.training.counts;

import dev.rehear.core.pipeline.counts.CountTable;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** A few running sums for each key, from which a {@link CountTable} is made. */
public final class Counter {
  private final int fields;
  private final Long2ObjectMap<double[]> sums = new Long2ObjectOpenHashMap<>();

  public Counter(int fields) {
    this.fields = fields;
  }

  /** The sum of counters that have the same fields. */
  public static Counter sum(List<Counter> counters) {
    Counter total = new Counter(counters.get(0).fields);
    for (Counter counter : counters) {
      for (Long2ObjectMap.Entry<double[]> entry : counter.sums.long2ObjectEntrySet()) {
        total.add(entry.getLongKey(), entry.getValue());
      }
    }
    return total;
  }

  /** Adds to a key's first fields. */
  public void add(long key, double... amounts) {
    double[] sum = sums.computeIfAbsent(key, absent -> new double[fields]);
    for (int field = 0; field < amounts.length; field++) {
      sum[field] += amounts[field];
    }
  }

  public double get(long key, int field) {
    double[] sum = sums.get(key);
    return sum == null ? 0 : sum[field];
  }

  /** The keys, sorted. */
  public long[] keys() {
    long[] keys = sums.keySet().toLongArray();
    Arrays.sort(keys);
    return keys;
  }

  /** The sums as they are. */
  public CountTable toTable() {
    return toTable(Function.identity());
  }

  /** Makes each key's numbers from its sums; any other key gets those of zeros. */
  public CountTable toTable(Function<double[], double[]> numbers) {
    long[] keys = keys();
    int width = numbers.apply(new double[fields]).length;
    float[] all = new float[(keys.length + 1) * width];
    for (int i = 0; i <= keys.length; i++) {
      double[] made = numbers.apply(i == 0 ? new double[fields] : sums.get(keys[i - 1]));
      for (int field = 0; field < width; field++) {
        all[i * width + field] = (float) made[field];
      }
    }
    return new CountTable(keys, width, all);
  }
}
