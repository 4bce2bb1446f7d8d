package dev.rehear.bench;

import dev.rehear.Dialogue;
import dev.rehear.Interpretation;
import dev.rehear.InterpreterPool;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Turn;
import dev.rehear.bench.data.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Ten thousand virtual threads, all alive at once. Each has its own dialogue, list and result, and
 * all share one pool. Needs JDK 21 or later.
 */
final class Crowd {
  static final int THREADS = 10_000;
  static final int TURNS_EACH = 24;

  private final Call[] calls;
  private final int[] openings;
  private final int turnsBetweenWaits;
  private final List<Caller> callers =
      Stream.generate(() -> new Caller(new Dialogue(), new NBest(), new Interpretation()))
          .limit(THREADS)
          .toList();
  private final InterpreterPool pool;

  private record Caller(Dialogue dialogue, NBest nbest, Interpretation result) {}

  /** A wait gives the processor up, as a thread does while its caller speaks. */
  Crowd(Model model, List<Turn> turns, int turnsBetweenWaits) {
    this.turnsBetweenWaits = turnsBetweenWaits;
    calls = Call.of(turns);
    openings = IntStream.range(0, calls.length).filter(i -> calls[i].opening()).toArray();
    pool = new InterpreterPool(model);
  }

  /** One item: starting the threads and all their turns. */
  Task task() throws ReflectiveOperationException {
    // Found by name, since this module is compiled for Java 17.
    var executor =
        (ExecutorService) Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
    return new Task(
        1,
        item -> {
          CountDownLatch allAlive = new CountDownLatch(THREADS);
          List<Future<Integer>> threads = new ArrayList<>();
          for (int i = 0; i < THREADS; i++) {
            int thread = i;
            threads.add(executor.submit(() -> converse(thread, allAlive)));
          }
          int concepts = 0;
          for (Future<Integer> thread : threads) {
            concepts += thread.get();
          }
          return concepts;
        });
  }

  @SuppressWarnings("ThreadPriorityCheck") // For a virtual thread, yielding is no mere hint.
  private int converse(int thread, CountDownLatch allAlive) throws InterruptedException {
    allAlive.countDown();
    allAlive.await();
    Caller own = callers.get(thread);
    int concepts = 0;
    for (int turn = 0; turn < TURNS_EACH; turn++) {
      Call call = calls[(openings[thread % openings.length] + turn) % calls.length];
      concepts += pool.interpret(call.tell(own.dialogue), call.fill(own.nbest), own.result).size();
      if ((turn + 1) % turnsBetweenWaits == 0) {
        Thread.yield();
      }
    }
    return concepts;
  }
}
