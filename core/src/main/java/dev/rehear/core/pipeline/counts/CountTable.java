package dev.rehear.core.pipeline.counts;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;

/** A few numbers for each of a fixed set of keys, and others for any key outside it. Immutable. */
public final class CountTable {
  private final KeyIndex keys;
  private final int fields;
  private final float[] numbers;

  /** Takes the numbers for a key outside the set, then those of each key in order. */
  public CountTable(long[] keys, int fields, float[] numbers) {
    this(new KeyIndex(keys), fields, numbers);
  }

  private CountTable(KeyIndex keys, int fields, float[] numbers) {
    this.keys = keys;
    this.fields = fields;
    this.numbers = numbers;
  }

  public static CountTable read(ModelInput in, int fields) {
    KeyIndex keys = KeyIndex.read(in);
    return new CountTable(keys, fields, in.readFloats((keys.size() + 1L) * fields));
  }

  public void write(ModelOutput out) {
    keys.write(out);
    out.writeFloats(numbers);
  }

  /** Where a key's numbers start, for {@link #at}. */
  public int find(long key) {
    return (keys.indexOf(key) + 1) * fields;
  }

  public float at(int index) {
    return numbers[index];
  }

  /** A key's first number. */
  public float get(long key) {
    return numbers[find(key)];
  }
}
