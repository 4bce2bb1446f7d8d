package dev.rehear.features.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Writes little-endian numbers, and arrays behind their length, for {@link ModelInput}. */
public final class ModelOutput {
  private ByteBuffer buffer = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);

  public void writeBoolean(boolean value) {
    writeInt(value ? 1 : 0);
  }

  public void writeInt(int value) {
    claim(Integer.BYTES).putInt(value);
  }

  public void writeLong(long value) {
    claim(Long.BYTES).putLong(value);
  }

  public void writeFloat(float value) {
    claim(Float.BYTES).putFloat(value);
  }

  public void writeString(String value) {
    writeBytes(value.getBytes(UTF_8));
  }

  public void writeEntries(List<? extends Enum<?>> entries) {
    writeList(entries, (entry, out) -> out.writeString(entry.toString()));
  }

  public void writeBytes(byte[] values) {
    claimArray(values.length, Byte.BYTES).put(values);
  }

  public void writeChars(char[] values) {
    claimArray(values.length, Character.BYTES).asCharBuffer().put(values);
  }

  public void writeInts(int[] values) {
    claimArray(values.length, Integer.BYTES).asIntBuffer().put(values);
  }

  public void writeLongs(long[] values) {
    claimArray(values.length, Long.BYTES).asLongBuffer().put(values);
  }

  public void writeFloats(float[] values) {
    claimArray(values.length, Float.BYTES).asFloatBuffer().put(values);
  }

  public void writeStrings(List<String> values) {
    writeList(values, (value, out) -> out.writeString(value));
  }

  public <T> void writeList(List<T> values, BiConsumer<? super T, ModelOutput> writer) {
    writeInt(values.size());
    values.forEach(value -> writer.accept(value, this));
  }

  public <V> void writeMap(Map<String, V> map, BiConsumer<? super V, ModelOutput> writer) {
    writeInt(map.size());
    map.forEach(
        (key, value) -> {
          writeString(key);
          writer.accept(value, this);
        });
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(buffer.array(), buffer.position());
  }

  private ByteBuffer claimArray(int length, int width) {
    writeInt(length);
    return claim(Math.multiplyExact(length, width));
  }

  private ByteBuffer claim(int bytes) {
    int start = buffer.position();
    if (buffer.remaining() < bytes) {
      int capacity = Math.max(start + bytes, 2 * buffer.capacity());
      buffer = ByteBuffer.wrap(Arrays.copyOf(buffer.array(), capacity));
    }
    return buffer.position(start + bytes).slice(start, bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
