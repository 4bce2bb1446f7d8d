package dev.rehear.features.text;

import org.jspecify.annotations.Nullable;

/** Keeps a piece of text without allocating: a string by reference, and anything else by copy. */
public final class TextCell {
  private @Nullable Chars copy;
  private CharSequence text = "";

  @SuppressWarnings("ReferenceEquality")
  public void set(CharSequence value) {
    if (value instanceof String || value == copy) {
      text = value;
    } else {
      copy = copy == null ? new Chars() : copy;
      text = copy.clear().append(value);
    }
  }

  /** Valid until the next {@link #set}. */
  public CharSequence get() {
    return text;
  }

  public boolean isEmpty() {
    return text.isEmpty();
  }

  /** Grows an array of cells to at least this size, with a cell in every place. */
  public static TextCell[] ensure(TextCell[] cells, int size) {
    return Capacity.ensureFilled(cells, size, TextCell::new);
  }
}
