package dev.rehear.features.text;

import java.util.Arrays;
import java.util.function.Supplier;

/** Grows a buffer to hold at least {@code size} items, keeping its content; it never shrinks. */
public final class Capacity {
  private Capacity() {}

  public static char[] ensure(char[] array, int size) {
    return size <= array.length ? array : Arrays.copyOf(array, grown(size));
  }

  public static int[] ensure(int[] array, int size) {
    return size <= array.length ? array : Arrays.copyOf(array, grown(size));
  }

  public static long[] ensure(long[] array, int size) {
    return size <= array.length ? array : Arrays.copyOf(array, grown(size));
  }

  public static float[] ensure(float[] array, int size) {
    return size <= array.length ? array : Arrays.copyOf(array, grown(size));
  }

  public static double[] ensure(double[] array, int size) {
    return size <= array.length ? array : Arrays.copyOf(array, grown(size));
  }

  public static <T> T[] ensure(T[] array, int size) {
    return size <= array.length ? array : Arrays.copyOf(array, grown(size));
  }

  /** Grows an array of reusable objects, making one for each new place. */
  public static <T> T[] ensureFilled(T[] array, int size, Supplier<T> maker) {
    T[] grown = ensure(array, size);
    for (int i = array.length; i < grown.length; i++) {
      grown[i] = maker.get();
    }
    return grown;
  }

  private static int grown(int size) {
    return Math.max(16, size + (size >> 1));
  }
}
