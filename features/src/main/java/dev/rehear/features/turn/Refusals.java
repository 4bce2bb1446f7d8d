package dev.rehear.features.turn;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.TextCell;
import dev.rehear.features.values.Value;

/** The concepts, with their values, that a caller has turned down. Allocates only to grow. */
public final class Refusals {
  private TextCell[] names = {};
  private TextCell[] values = {};
  private long[] keys = {};
  private int size;

  public void clear() {
    size = 0;
  }

  public void add(CharSequence name, CharSequence value) {
    if (size == names.length) {
      names = TextCell.ensure(names, size + 1);
      values = TextCell.ensure(values, size + 1);
      keys = Capacity.ensure(keys, names.length);
    }
    names[size].set(name);
    values[size].set(value);
    keys[size++] = Value.keyOf(value);
  }

  /** Whether this value of this concept is among them, in any case. */
  public boolean contains(String name, CharSequence value) {
    long key = Value.keyOf(value);
    for (int i = 0; i < size; i++) {
      if (keys[i] == key && name.contentEquals(name(i))) {
        return true;
      }
    }
    return false;
  }

  public int size() {
    return size;
  }

  public CharSequence name(int refusal) {
    return names[refusal].get();
  }

  public CharSequence value(int refusal) {
    return values[refusal].get();
  }
}
