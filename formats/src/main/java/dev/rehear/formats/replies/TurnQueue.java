package dev.rehear.formats.replies;

import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TurnOrFault;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Finished records on their way out, which gives an id to those that have none. */
final class TurnQueue {
  private record Waiting(TurnOrFault record, boolean isInterim) {}

  private final NamedInput input;
  private final Deque<Waiting> waiting = new ArrayDeque<>();
  private long finalsAdded;
  private long finalsTaken;
  private boolean isNew = true;

  TurnQueue(NamedInput input) {
    this.input = input;
  }

  void add(TurnOrFault record) {
    waiting.add(new Waiting(record, false));
    finalsAdded++;
    isNew = false;
  }

  /** Adds a partial turn, which has the id of the next final one. */
  void addInterim(TurnOrFault record) {
    waiting.add(new Waiting(record, true));
    isNew = false;
  }

  /** Whether any record was ever added. */
  boolean hasHadAny() {
    return !isNew;
  }

  /** Whether to {@link #take} now. A file's first turn waits to learn if it is the only one. */
  boolean isReady() {
    return !waiting.isEmpty() && (!input.isFile() || finalsAdded > 1);
  }

  /** The oldest record, or null if there is none. */
  @Nullable TurnOrFault take() {
    Waiting next = waiting.poll();
    if (next == null) {
      return null;
    }
    String id = madeUpId(finalsTaken + 1);
    finalsTaken += next.isInterim() ? 0 : 1;
    if (next.record() instanceof TurnOrFault.Good good && good.turn().id() == null) {
      return new TurnOrFault.Good(good.turn().toBuilder().id(id).build(), good.file(), good.line());
    }
    if (next.record() instanceof TurnOrFault.Bad bad && bad.id() == null) {
      return new TurnOrFault.Bad(id, bad.fault());
    }
    return next.record();
  }

  private String madeUpId(long number) {
    if (!input.isFile()) {
      return Long.toString(number);
    }
    return number == 1 && finalsAdded <= 1 ? input.stem() : input.stem() + "/" + number;
  }
}
