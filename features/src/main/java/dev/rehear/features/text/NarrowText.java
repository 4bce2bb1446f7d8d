package dev.rehear.features.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;

/**
 * A copy of some text at a byte a character, so that a {@code long} holds eight. Only ASCII keeps
 * its meaning. Reusable, not thread-safe, and allocates only to grow.
 */
final class NarrowText {
  /** Puts eight ASCII letters in lower case. */
  static final long LOWER_CASE = 0x2020202020202020L;

  private static final VarHandle EIGHT =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final CharsetEncoder encoder = StandardCharsets.ISO_8859_1.newEncoder();
  private CharBuffer wide = CharBuffer.allocate(0);
  private byte[] bytes = new byte[Long.BYTES];
  private ByteBuffer narrow = ByteBuffer.wrap(bytes);

  void set(Chars text) {
    int length = text.length();
    if (length > wide.capacity()) {
      wide = CharBuffer.wrap(Capacity.ensure(wide.array(), length));
      bytes = new byte[wide.capacity() + Long.BYTES];
      narrow = ByteBuffer.wrap(bytes);
    }
    char[] chars = wide.array();
    System.arraycopy(text.array(), 0, chars, 0, length);
    // The JDK's encoder is vectorised, but stops at the first character that needs two bytes.
    encoder.encode(wide.limit(length).position(0), narrow.clear(), false);
    for (int at = narrow.position(); at < length; at++) {
      bytes[at] = (byte) Math.min(chars[at], 0xFF);
    }
  }

  /**
   * The characters from this one on, the first in the lowest byte. Those past the end are stale.
   */
  long eight(int at) {
    return (long) EIGHT.get(bytes, at);
  }

  /** Copies some ASCII letters, in lower case. */
  void copyLetters(int from, char[] target, int to, int count) {
    for (int i = 0; i < count; i++) {
      target[to + i] = (char) (bytes[from + i] | (byte) LOWER_CASE);
    }
  }

  /** How many of eight characters are ASCII letters before the first that is not. */
  static int leadingLetters(long eight) {
    long lower = eight | LOWER_CASE;
    long fromA = lower + 0x1F1F1F1F1F1F1F1FL;
    long pastZ = lower + 0x0505050505050505L;
    return Long.numberOfTrailingZeros((~fromA | pastZ | eight) & 0x8080808080808080L) >>> 3;
  }
}
