package dev.rehear.bench.gate;

import com.sun.management.ThreadMXBean;
import dev.rehear.bench.Task;
import dev.rehear.bench.data.Call;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Times one pass over a workload's lists in each JMH iteration. The {@link Yardstick} and the
 * workloads take the iterations in turn, so that whatever slows the machine slows them alike.
 */
@State(Scope.Thread)
public class GateBenchmark {
  /** The iterations of a round: the yardstick's, and then one for each workload. */
  static final int ROUND = 1 + Workload.values().length;

  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private final List<Task> tasks = new ArrayList<>();
  private int current = -1;

  /** What JMH reports beside an iteration's time. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Counts {
    public long lists;

    /** By the thread's own counter, since JMH's profiler also counts what JMH allocates. */
    public long bytes;
  }

  /** Loads the models and the lists. */
  @Setup
  public void load() throws IOException {
    Call[] calls = Call.of(Workload.TREE.turns());
    Yardstick yardstick = new Yardstick();
    tasks.add(new Task(calls.length, i -> yardstick.weigh(calls[i].texts())));
    for (Workload workload : Workload.values()) {
      tasks.add(workload.task());
    }
    System.gc(); // packs the data, as it would lie in a long-running host
  }

  /**
   * Goes on to the next task, and brings its text and weights into this core's cache. Fetching them
   * from the shared one takes a time that depends on the machine's other users.
   */
  @Setup(Level.Iteration)
  public void next() throws Exception {
    current = (current + 1) % ROUND;
    pass(new Counts());
  }

  /** Works on each of the task's lists. */
  @Benchmark
  public int pass(Counts counts) throws Exception {
    Task task = tasks.get(current);
    long before = THREADS.getCurrentThreadAllocatedBytes();
    int sum = 0;
    for (int item = 0; item < task.items(); item++) {
      sum += task.step().run(item);
    }
    counts.bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
    counts.lists = task.items();
    return sum;
  }
}
