package dev.rehear.bench.gate;

import static dev.rehear.bench.data.Fixture.LIVE;

import com.sun.management.ThreadMXBean;
import dev.rehear.Turn;
import dev.rehear.bench.Task;
import dev.rehear.bench.data.Call;
import dev.rehear.bench.data.Places;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/**
 * One JVM's readings over DSTC2's live lists. The yardstick, the whole list and its stages take
 * turns every few hundred microseconds, so that whatever slows the machine slows them alike. Noise
 * only ever adds time, so each block of lists counts with one of its fastest passes.
 */
public final class Probe {
  /** The stages, then the whole list through the public API. */
  static final List<String> NAMES =
      Stream.concat(StageMeter.NAMES.stream(), Stream.of("whole")).toList();

  private static final int WHOLE = NAMES.size() - 1;
  private static final int REFERENCE = NAMES.size();
  private static final int BLOCK = 64;
  private static final int PASSES = 36;
  private static final int BYTE_PASSES = 3;
  private static final int WARM_PASSES = 12;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private final Task reference;
  private final Task whole;
  private final StageMeter stages;

  @SuppressWarnings("UnusedVariable") // Takes the results, so that the compiler drops no work.
  private long sink;

  private Probe() throws IOException {
    List<Turn> turns = LIVE.dev();
    Call[] calls = Call.of(turns);
    Yardstick yardstick = new Yardstick();
    reference = new Task(calls.length, i -> yardstick.weigh(calls[i].texts()));
    whole = Task.interpreting(LIVE.model(), calls);
    stages = new StageMeter(LIVE.modelFile(), turns);
  }

  /** Takes readings in a new JVM, since each JVM's compiler makes somewhat different code. */
  static Map<String, StageCost> fork() throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-modules=jdk.incubator.vector",
                "-Xbatch",
                "-XX:+UseSerialGC",
                "-Xms1g",
                "-Drehear.root=" + Places.ROOT,
                "-cp",
                System.getProperty("java.class.path"),
                Probe.class.getName())
            .redirectError(Redirect.INHERIT)
            .start();
    try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
      List<String> lines = out.lines().toList();
      if (process.waitFor() != 0) {
        throw new IOException("the measuring JVM failed");
      }
      return Budgets.parse(lines).stages();
    }
  }

  /** Prints this JVM's readings in the form of a budget file. */
  public static void main(String[] args) throws Exception {
    System.out.print(new Budgets("", new Probe().read()).text());
  }

  private Map<String, StageCost> read() throws Exception {
    System.gc();
    warmUp();
    List<long[][]> times = new ArrayList<>();
    for (int pass = 0; pass < PASSES; pass++) {
      times.add(pass(System::nanoTime));
    }
    List<long[][]> bytes = new ArrayList<>();
    for (int pass = 0; pass < BYTE_PASSES; pass++) {
      bytes.add(pass(THREADS::getCurrentThreadAllocatedBytes));
    }
    Map<String, StageCost> readings = new LinkedHashMap<>();
    for (int stage = 0; stage < NAMES.size(); stage++) {
      double ratio = total(times, stage) / total(times, REFERENCE);
      readings.put(NAMES.get(stage), new StageCost(ratio, total(bytes, stage) / whole.items()));
    }
    return readings;
  }

  /** The JVM waits for each compilation, so this many passes do however busy the machine is. */
  private void warmUp() throws Exception {
    for (int pass = 0; pass < WARM_PASSES; pass++) {
      pass(pass % 8 == 0 ? THREADS::getCurrentThreadAllocatedBytes : System::nanoTime);
    }
  }

  /** What the meter shows for each block of lists and each stage. */
  private long[][] pass(LongSupplier meter) throws Exception {
    long[][] blocks = new long[(whole.items() + BLOCK - 1) / BLOCK][REFERENCE + 1];
    for (int block = 0; block < blocks.length; block++) {
      // An untimed run first puts the block's text and weights in this core's own cache. Fetching
      // them from the shared one takes a time that depends on the machine's other users.
      measure(whole, block, meter);
      blocks[block][REFERENCE] = measure(reference, block, meter);
      blocks[block][WHOLE] = measure(whole, block, meter);
      for (long[] totals : List.of(new long[WHOLE], blocks[block])) {
        for (int turn = block * BLOCK; turn < end(block); turn++) {
          stages.run(turn, meter, totals);
        }
      }
    }
    return blocks;
  }

  private long measure(Task task, int block, LongSupplier meter) throws Exception {
    long start = meter.getAsLong();
    for (int item = block * BLOCK; item < end(block); item++) {
      sink += task.step().run(item);
    }
    return meter.getAsLong() - start;
  }

  private int end(int block) {
    return Math.min(whole.items(), (block + 1) * BLOCK);
  }

  /** The sum over the blocks of each one's second lowest reading; the lowest may be a fluke. */
  private static double total(List<long[][]> passes, int stage) {
    double total = 0;
    for (int b = 0; b < passes.get(0).length; b++) {
      int block = b;
      total += (double) passes.stream().mapToLong(pass -> pass[block][stage]).sorted().toArray()[1];
    }
    return total;
  }
}
