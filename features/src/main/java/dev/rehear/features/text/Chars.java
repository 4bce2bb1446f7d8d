package dev.rehear.features.text;

import java.util.Objects;

/** A reusable run of characters that grows to what it meets. Not thread-safe. */
public final class Chars implements CharSequence {
  private char[] array = new char[64];
  private int length;

  public Chars clear() {
    length = 0;
    return this;
  }

  public Chars append(char c) {
    reserve(1)[length++] = c;
    return this;
  }

  public Chars append(CharSequence text) {
    int count = text.length();
    char[] target = reserve(count);
    if (text instanceof String string) {
      string.getChars(0, count, target, length);
    } else if (text instanceof Chars other) {
      System.arraycopy(other.array, 0, target, length, count);
    } else {
      for (int i = 0; i < count; i++) {
        target[length + i] = text.charAt(i);
      }
    }
    length += count;
    return this;
  }

  public Chars append(char[] source, int from, int to) {
    System.arraycopy(source, from, reserve(to - from), length, to - from);
    length += to - from;
    return this;
  }

  /** The backing array, valid until the next append. */
  public char[] array() {
    return array;
  }

  @Override
  public int length() {
    return length;
  }

  @Override
  public char charAt(int index) {
    return array[Objects.checkIndex(index, length)];
  }

  @Override
  public String subSequence(int start, int end) {
    Objects.checkFromToIndex(start, end, length);
    return new String(array, start, end - start);
  }

  @Override
  public String toString() {
    return subSequence(0, length);
  }

  private char[] reserve(int count) {
    if (length + count > array.length) {
      array = Capacity.ensure(array, length + count);
    }
    return array;
  }
}
