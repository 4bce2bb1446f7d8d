package dev.rehear.bench.gate;

import static dev.rehear.bench.gate.GateBenchmark.ROUND;

import dev.rehear.bench.data.Places;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the {@link GateBenchmark} in a new JVM, since each compiles somewhat different code. */
final class Probe {
  /**
   * With {@code -Xbatch} the JVM waits for the compiler, so these do however busy the cores are.
   */
  private static final int WARM_UP_ROUNDS = 60;

  private static final int ROUNDS = 60;

  private Probe() {}

  /** Each workload's reading, by its name. */
  static Map<String, Reading> read() throws RunnerException {
    List<IterationResult> iterations = iterations();
    double yardstick = perList(iterations, 0, Probe::nanos);
    Map<String, Reading> readings = new LinkedHashMap<>();
    int place = 1;
    for (Workload workload : Workload.values()) {
      readings.put(
          workload.toString(),
          new Reading(
              perList(iterations, place, Probe::nanos) / yardstick,
              perList(iterations, place, iteration -> count(iteration, "bytes"))));
      place++;
    }
    return readings;
  }

  private static List<IterationResult> iterations() throws RunnerException {
    OptionsBuilder options = new OptionsBuilder();
    options
        .include(GateBenchmark.class.getName())
        .mode(Mode.SingleShotTime)
        .timeUnit(TimeUnit.NANOSECONDS)
        .jvmArgs(
            "--add-modules=jdk.incubator.vector",
            "-Xbatch",
            "-XX:+UseSerialGC",
            "-Xms1g",
            "-Drehear.root=" + Places.ROOT)
        .forks(1)
        .warmupIterations(WARM_UP_ROUNDS * ROUND)
        .measurementIterations(ROUNDS * ROUND)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
    return List.copyOf(new Runner(options).runSingle().getAggregatedResult().getIterationResults());
  }

  /** Noise only ever adds, so the second lowest round counts; the lowest may be a fluke. */
  private static double perList(
      List<IterationResult> iterations, int place, ToDoubleFunction<IterationResult> figure) {
    return IntStream.range(0, ROUNDS)
        .mapToObj(round -> iterations.get(round * ROUND + place))
        .mapToDouble(iteration -> figure.applyAsDouble(iteration) / count(iteration, "lists"))
        .sorted()
        .toArray()[1];
  }

  private static double nanos(IterationResult iteration) {
    return iteration.getPrimaryResult().getScore();
  }

  private static double count(IterationResult iteration, String name) {
    return Objects.requireNonNull(iteration.getSecondaryResults().get(name), name).getScore();
  }
}
