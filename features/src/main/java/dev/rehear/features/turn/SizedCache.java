package dev.rehear.features.turn;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A map that forgets its least recently used entries past a number of them or of their bytes. The
 * newest always stays. The order is exact, so that a log replays the same. Thread-safe.
 */
final class SizedCache<K, V> {
  private record Sized<V>(V value, long bytes) {}

  private final Map<K, Sized<V>> entries = new LinkedHashMap<>(16, 0.75f, true);
  private final int mostEntries;
  private final long mostBytes;
  private long bytes;

  SizedCache(int mostEntries, long mostBytes) {
    this.mostEntries = mostEntries;
    this.mostBytes = mostBytes;
  }

  synchronized @Nullable V get(K key) {
    Sized<V> entry = entries.get(key);
    return entry == null ? null : entry.value;
  }

  synchronized void put(K key, V value, long itsBytes) {
    Sized<V> replaced = entries.put(key, new Sized<>(value, itsBytes));
    bytes += itsBytes - (replaced == null ? 0 : replaced.bytes);
    while (entries.size() > mostEntries || (bytes > mostBytes && entries.size() > 1)) {
      Iterator<Sized<V>> eldestFirst = entries.values().iterator();
      bytes -= eldestFirst.next().bytes;
      eldestFirst.remove();
    }
  }

  synchronized void remove(K key) {
    Sized<V> removed = entries.remove(key);
    bytes -= removed == null ? 0 : removed.bytes;
  }
}
