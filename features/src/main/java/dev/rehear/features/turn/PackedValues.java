package dev.rehear.features.turn;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.ArrayList;
import java.util.List;

/**
 * A run-time list in a small part of its compiled size.
 *
 * @param text each value behind its length and a colon
 * @param size the number of values
 */
record PackedValues(String type, String text, int size) {
  /** A generous bound on the heap that a list takes once it is compiled. */
  private static final int BYTES_PER_LIST = 2_000;

  private static final int BYTES_PER_VALUE = 300;
  private static final int BYTES_PER_CHAR = 60;

  static PackedValues of(String type, List<String> values) {
    StringBuilder text = new StringBuilder();
    values.forEach(value -> text.append(value.length()).append(':').append(value));
    return new PackedValues(type, text.toString(), values.size());
  }

  static PackedValues read(ModelInput in) {
    return of(in.readString(), in.readStrings());
  }

  void write(ModelOutput out) {
    out.writeString(type);
    out.writeStrings(values());
  }

  ExtraValues compile() {
    return ExtraValues.of(type, values());
  }

  /** The most heap that the text takes. */
  long bytes() {
    return (long) Character.BYTES * (type.length() + text.length());
  }

  /** At most how much heap {@link #compile} will take. */
  long compiledBytes() {
    return BYTES_PER_LIST + (long) BYTES_PER_VALUE * size + BYTES_PER_CHAR * bytes() / 2;
  }

  private List<String> values() {
    List<String> values = new ArrayList<>(size);
    for (int at = 0; at < text.length(); ) {
      int start = text.indexOf(':', at) + 1;
      at = start + Integer.parseInt(text, at, start - 1, 10);
      values.add(text.substring(start, at));
    }
    return values;
  }
}
