package dev.rehear.bench.gate;

import dev.rehear.bench.Machine;
import dev.rehear.bench.data.Places;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Holds the median of several JVMs' readings against the budgets. */
@Command(
    name = "bench/run gate",
    description = "Exits with 1 if a workload is over its budget in bench/budgets.txt.")
public final class Gate implements Callable<Integer> {
  private static final Path FILE = Places.ROOT.resolve("bench/budgets.txt");

  /** The numbers of JVMs after which the readings are judged. Only the last can fail. */
  private static final List<Integer> ROUNDS = List.of(3, 5, 9);

  private static final int JVMS_TO_SET = 5;

  @Option(names = "--set", description = "Sets the budgets a margin above what is measured now.")
  boolean set;

  @Option(names = "--help", usageHelp = true, description = "Shows this help.")
  boolean help;

  /** Runs the gate and exits with its status. */
  public static void main(String[] args) {
    System.exit(new CommandLine(new Gate()).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    for (Workload workload : Workload.values()) {
      System.err.println(workload + ": " + Places.ROOT.relativize(workload.modelFile()));
    }
    if (set) {
      Map<String, Reading> readings = medians(new ArrayList<>(), JVMS_TO_SET, Gate::probe);
      Files.writeString(FILE, Budgets.above(readings, Machine.describe()).text());
      System.out.print(Files.readString(FILE));
      return 0;
    }
    Budgets stated = Budgets.parse(Files.readAllLines(FILE));
    Budgets budgets = stated.on(Machine.describe());
    if (!budgets.equals(stated)) {
      System.out.println(
          "The budgets were set on "
              + stated.machine()
              + ". On "
              + budgets.machine()
              + " each time may be "
              + Budgets.ELSEWHERE
              + " times its budget.");
    }
    List<String> breaches = actions(budgets, Gate::probe);
    breaches.forEach(breach -> System.out.println("FAILED: " + breach));
    if (breaches.isEmpty()) {
      System.out.println("Every workload is within its budget.");
    }
    return breaches.isEmpty() ? 0 : 1;
  }

  /** The breaches that remain however often the measurement is repeated. */
  static List<String> actions(Budgets budgets, Callable<Map<String, Reading>> probe)
      throws Exception {
    List<Map<String, Reading>> runs = new ArrayList<>();
    List<String> breaches = List.of();
    for (int jvms : ROUNDS) {
      breaches = budgets.breaches(medians(runs, jvms, probe));
      if (breaches.isEmpty()) {
        break;
      }
    }
    return breaches;
  }

  /** Measures until there are so many runs, and takes each workload's median over all of them. */
  private static Map<String, Reading> medians(
      List<Map<String, Reading>> runs, int count, Callable<Map<String, Reading>> probe)
      throws Exception {
    while (runs.size() < count) {
      runs.add(probe.call());
    }
    Map<String, List<Reading>> workloads = new LinkedHashMap<>();
    for (Map<String, Reading> run : runs) {
      run.forEach(
          (workload, reading) ->
              workloads.computeIfAbsent(workload, s -> new ArrayList<>()).add(reading));
    }
    Map<String, Reading> medians = new LinkedHashMap<>();
    workloads.forEach(
        (workload, all) ->
            medians.put(
                workload, new Reading(median(all, Reading::ratio), median(all, Reading::bytes))));
    return medians;
  }

  /** Takes an odd number of readings. */
  private static double median(List<Reading> readings, ToDoubleFunction<Reading> figure) {
    return readings.stream().mapToDouble(figure).sorted().toArray()[readings.size() / 2];
  }

  private static Map<String, Reading> probe() throws Exception {
    Map<String, Reading> readings = Probe.read();
    readings.forEach(
        (workload, reading) ->
            System.err.printf(
                Locale.ROOT, "%s %.1f, %.0f B; ", workload, reading.ratio(), reading.bytes()));
    System.err.println();
    return readings;
  }
}
