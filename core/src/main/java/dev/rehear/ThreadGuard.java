package dev.rehear;

import java.util.ConcurrentModificationException;
import java.util.concurrent.atomic.AtomicBoolean;

/** Keeps two threads from mixing their callers' turns in one interpreter, or in its result. */
final class ThreadGuard {
  private final AtomicBoolean busy = new AtomicBoolean();
  private volatile boolean misused;
  private Interpretation result = new Interpretation();
  private Interpretation spare = new Interpretation();
  private long lastThread = -1;

  void enter() {
    if (!busy.compareAndSet(false, true)) {
      misused = true;
      throw new ConcurrentModificationException(
          "another thread is using this Interpreter; give each its own, or share an InterpreterPool");
    }
  }

  void leave() {
    busy.setRelease(false);
  }

  /**
   * The interpreter's own result. The thread before may still be reading it, which no call shows,
   * so a new thread gets the spare. Once threads are known to overlap, it gets one that none has
   * seen.
   */
  @SuppressWarnings("deprecation") // Its successor, threadId, came with Java 19.
  Interpretation result() {
    long thread = Thread.currentThread().getId();
    if (thread != lastThread) {
      lastThread = thread;
      Interpretation other = misused ? new Interpretation() : spare;
      spare = result;
      result = other;
    }
    return result;
  }
}
