package dev.rehear.features.text;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;

/** Numbers a fixed set of names, and finds one from any characters without allocating. */
public final class Names {
  public static final Names NONE = new Names(List.of());

  private final List<String> list;
  private final String[] names;

  /** Open addressing: each slot holds a name's number plus one. */
  private final int[] table;

  /** Takes names that are all different. */
  public Names(Collection<String> distinct) {
    list = List.copyOf(distinct);
    names = list.toArray(String[]::new);
    table = new int[Integer.highestOneBit(8 * names.length + 1)];
    for (int i = 0; i < names.length; i++) {
      table[slotOf(names[i])] = i + 1;
    }
  }

  public static Names read(ModelInput in) {
    List<String> names = in.readStrings();
    ModelInput.check(new HashSet<>(names).size() == names.size(), "a name is repeated");
    return new Names(names);
  }

  public void write(ModelOutput out) {
    out.writeStrings(list);
  }

  public int size() {
    return names.length;
  }

  public String get(int index) {
    return names[index];
  }

  public List<String> asList() {
    return list;
  }

  /** The name's number, or -1. */
  public int indexOf(CharSequence name) {
    return table[slotOf(name)] - 1;
  }

  private int slotOf(CharSequence name) {
    int mask = table.length - 1;
    int slot = ((hash(name) * 0x9E3779B9) >>> 12) & mask;
    while (table[slot] != 0 && !same(names[table[slot] - 1], name)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private static boolean same(String name, CharSequence other) {
    return other instanceof String string ? name.equals(string) : name.contentEquals(other);
  }

  /** A string has its hash at hand; other text is hashed by the same formula. */
  private static int hash(CharSequence name) {
    if (name instanceof String string) {
      return string.hashCode();
    }
    int hash = 0;
    for (int i = 0; i < name.length(); i++) {
      hash = 31 * hash + name.charAt(i);
    }
    return hash;
  }
}
