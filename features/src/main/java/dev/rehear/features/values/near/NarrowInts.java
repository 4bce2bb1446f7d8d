package dev.rehear.features.values.near;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Numbers from 0 up, each in only as many bytes as the largest may need. */
final class NarrowInts {
  private static final VarHandle FOUR_BYTES =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private final int width;
  private final int mask;
  private byte[] bytes;

  NarrowInts(int largest, int capacity) {
    width = Integer.BYTES - Integer.numberOfLeadingZeros(largest | 1) / Byte.SIZE;
    mask = -1 >>> (Integer.SIZE - width * Byte.SIZE);
    bytes = new byte[room(capacity)];
  }

  int get(int index) {
    return (int) FOUR_BYTES.get(bytes, index * width) & mask;
  }

  /** Sets a number and spoils the next few, so they are to be set in order. */
  void setLast(int index, int number) {
    FOUR_BYTES.set(bytes, index * width, number);
  }

  /** Makes room for numbers up to and with this index. */
  void reserve(int index) {
    if (room(index) > bytes.length) {
      bytes = Arrays.copyOf(bytes, room(index + index / 2));
    }
  }

  /** Frees the room past so many numbers, unless a copy would briefly cost more than it saves. */
  NarrowInts trim(int size) {
    if (room(size) < bytes.length - bytes.length / Byte.SIZE) {
      bytes = Arrays.copyOf(bytes, room(size));
    }
    return this;
  }

  private int room(int lastIndex) {
    return Math.multiplyExact(lastIndex, width) + Integer.BYTES;
  }
}
