package dev.rehear.features.turn;

import org.jspecify.annotations.Nullable;

/**
 * The conversations that wait for their next turn, and the run-time lists that were compiled last.
 * Both are bounded in bytes. Thread-safe.
 */
public final class ConversationStore {
  /** The most conversations that are kept. */
  public static final int MOST = 10_000;

  private static final long HEAP = Runtime.getRuntime().maxMemory();
  private static final long MEGABYTE = 1 << 20;

  /** The most that one conversation's lists may take when compiled. */
  static final long MOST_LIST_BYTES = HEAP / 5;

  /** Lists from this size on are compiled one at a time, since that briefly doubles their heap. */
  private static final long LARGE_LIST_BYTES = MEGABYTE;

  private final SizedCache<String, SavedContext> saved =
      new SizedCache<>(MOST, Math.min(32 * MEGABYTE, HEAP / 4));
  private final SizedCache<PackedValues, ExtraValues> compiled =
      new SizedCache<>(MOST, Math.min(256 * MEGABYTE, HEAP / 8));

  @Nullable SavedContext find(String dialogue) {
    return saved.get(dialogue);
  }

  void save(String dialogue, SavedContext context) {
    saved.put(dialogue, context, (long) Character.BYTES * dialogue.length() + context.bytes());
  }

  void forget(String dialogue) {
    saved.remove(dialogue);
  }

  /** Compiles a list, unless an equal one was compiled lately. */
  ExtraValues compile(PackedValues list) {
    ExtraValues values = compiled.get(list);
    if (values == null) {
      values = list.compiledBytes() < LARGE_LIST_BYTES ? list.compile() : compileLarge(list);
      compiled.put(list, values, list.compiledBytes());
    }
    return values;
  }

  private synchronized ExtraValues compileLarge(PackedValues list) {
    return list.compile();
  }
}
