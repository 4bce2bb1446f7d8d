package dev.rehear.features.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Reads what {@link ModelOutput} wrote. No length is believed beyond the bytes that are left, and
 * every float is finite; any fault is a {@link MalformedModelException}.
 */
public final class ModelInput {
  /** The format that {@link ModelOutput} writes. */
  public static final int NEWEST_FORMAT = 2;

  private final ByteBuffer buffer;
  private final int format;

  public ModelInput(byte[] bytes) {
    this(bytes, NEWEST_FORMAT);
  }

  public ModelInput(byte[] bytes, int format) {
    buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    this.format = format;
  }

  /** The format of the file, for a part whose encoding has changed since. */
  public int format() {
    return format;
  }

  /** Refuses the model unless the condition holds. */
  public static void check(boolean condition, String what) {
    if (!condition) {
      throw new MalformedModelException(what);
    }
  }

  public boolean readBoolean() {
    return readInt(0, 1) == 1;
  }

  public int readInt() {
    return need(Integer.BYTES).getInt();
  }

  /** Reads an int that lies between the bounds, both included. */
  public int readInt(int min, int max) {
    return within(readInt(), min, max);
  }

  public long readLong() {
    return need(Long.BYTES).getLong();
  }

  public float readFloat() {
    return finite(need(Float.BYTES).getFloat());
  }

  public String readString() {
    return new String(readBytes(), UTF_8);
  }

  /** Reads the {@code toString} of one of a registry's entries, which are of the named kind. */
  public <E extends Enum<E>> E readEntry(Class<E> registry, String kind) {
    String name = readString();
    return Arrays.stream(registry.getEnumConstants())
        .filter(entry -> entry.toString().equals(name))
        .findAny()
        .orElseThrow(() -> new UnknownPartException(kind, name));
  }

  public byte[] readBytes() {
    byte[] values = new byte[length(Byte.BYTES)];
    buffer.get(values);
    return values;
  }

  public char[] readChars() {
    char[] values = new char[length(Character.BYTES)];
    take(values.length * Character.BYTES).asCharBuffer().get(values);
    return values;
  }

  /** Reads ints that all lie between the bounds, both included. */
  public int[] readInts(int min, int max) {
    int[] values = new int[length(Integer.BYTES)];
    take(values.length * Integer.BYTES).asIntBuffer().get(values);
    for (int value : values) {
      within(value, min, max);
    }
    return values;
  }

  /** Reads the bounds of {@code runs} consecutive runs that together cover {@code total} items. */
  public int[] readOffsets(int runs, int total) {
    int[] offsets = readInts(0, total);
    check(runs >= 0 && offsets.length == runs + 1, "a table has the wrong number of offsets");
    check(offsets[0] == 0 && offsets[runs] == total, "offsets do not cover their table");
    for (int i = 0; i < runs; i++) {
      check(offsets[i] <= offsets[i + 1], "offsets are out of order");
    }
    return offsets;
  }

  public long[] readLongs() {
    long[] values = new long[length(Long.BYTES)];
    take(values.length * Long.BYTES).asLongBuffer().get(values);
    return values;
  }

  public float[] readFloats() {
    float[] values = new float[length(Float.BYTES)];
    take(values.length * Float.BYTES).asFloatBuffer().get(values);
    for (float value : values) {
      finite(value);
    }
    return values;
  }

  /** Reads exactly as many floats as expected. */
  public float[] readFloats(long expected) {
    float[] values = readFloats();
    check(values.length == expected, "a table has the wrong size");
    return values;
  }

  public List<String> readStrings() {
    return readList(ModelInput::readString);
  }

  /** Reads a list whose items take at least four bytes each. */
  public <T> List<T> readList(Function<ModelInput, T> reader) {
    List<T> values = new ArrayList<>();
    for (int left = length(Integer.BYTES); left > 0; left--) {
      values.add(reader.apply(this));
    }
    return List.copyOf(values);
  }

  /** Reads a map, which keeps its order. */
  public <V> Map<String, V> readMap(Function<ModelInput, V> reader) {
    Map<String, V> map = new LinkedHashMap<>();
    readList(in -> Map.entry(in.readString(), reader.apply(in)))
        .forEach(entry -> map.put(entry.getKey(), entry.getValue()));
    return Collections.unmodifiableMap(map);
  }

  public boolean atEnd() {
    return !buffer.hasRemaining();
  }

  private int length(int width) {
    int length = readInt();
    return within(length, 0, buffer.remaining() / width);
  }

  private ByteBuffer need(int bytes) {
    check(buffer.remaining() >= bytes, "a section ends early");
    return buffer;
  }

  private ByteBuffer take(int bytes) {
    int start = buffer.position();
    return buffer.position(start + bytes).slice(start, bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static int within(int value, int min, int max) {
    if (value < min || value > max) {
      throw new MalformedModelException(value + " is outside " + min + ".." + max);
    }
    return value;
  }

  private static float finite(float value) {
    check(Float.isFinite(value), "a weight is not finite");
    return value;
  }
}
