package dev.rehear.features.turn;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The contexts of interleaved conversations. Past a limit, the least recently used is forgotten.
 */
public final class Conversations {
  public static final int MOST = 10_000;

  private final Map<String, Context> open = new LinkedHashMap<>(16, 0.75f, true);
  private final Context single = new Context();

  /** The context of a conversation. A turn that names none has a fresh one. */
  public Context contextOf(@Nullable String dialogue) {
    if (dialogue == null) {
      single.reset();
      return single;
    }
    Context context = open.get(dialogue);
    if (context == null) {
      context = open.size() < MOST ? new Context() : evict();
      open.put(dialogue, context);
    }
    return context;
  }

  private Context evict() {
    Iterator<Context> eldestFirst = open.values().iterator();
    Context eldest = eldestFirst.next();
    eldestFirst.remove();
    eldest.reset();
    return eldest;
  }
}
