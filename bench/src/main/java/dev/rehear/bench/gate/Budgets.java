package dev.rehear.bench.gate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The most that each workload may cost.
 *
 * @param machine what the budgets were set on
 * @param workloads each workload's budget
 */
record Budgets(String machine, Map<String, Reading> workloads) {
  /** Half-way between no change and the 30% slowdown that must be caught. */
  static final double MARGIN = 1.15;

  /** Ratios differ between processors and JDKs, so elsewhere only gross slowdowns can be told. */
  static final double ELSEWHERE = 1.5;

  private static final String MACHINE = "machine ";

  /** Budgets a margin above a run's times. Bytes are never taken from a run: they are 0. */
  static Budgets above(Map<String, Reading> readings, String machine) {
    Map<String, Reading> workloads = new LinkedHashMap<>();
    readings.forEach(
        (workload, reading) -> workloads.put(workload, new Reading(reading.ratio() * MARGIN, 0)));
    return new Budgets(machine, workloads);
  }

  /** Reads what {@link #text} wrote. */
  static Budgets parse(List<String> lines) {
    String machine = "";
    Map<String, Reading> workloads = new LinkedHashMap<>();
    for (String line : lines) {
      String[] fields = line.strip().split("\\s+", -1);
      if (line.startsWith(MACHINE)) {
        machine = line.substring(MACHINE.length()).strip();
      } else if (!line.isBlank() && !line.startsWith("#")) {
        if (!line.strip().matches("\\w+(\\s+\\d+(\\.\\d+)?){2}")) {
          throw new IllegalArgumentException("expected a workload, a ratio and bytes: " + line);
        }
        workloads.put(
            fields[0], new Reading(Double.parseDouble(fields[1]), Double.parseDouble(fields[2])));
      }
    }
    return new Budgets(machine, workloads);
  }

  String text() {
    StringBuilder text =
        new StringBuilder(
            """
            # The most that each workload may take for one list: its time as a ratio
            # to the yardstick's, and its bytes. 'bench/run gate --set' rewrites this file.
            """);
    text.append(MACHINE).append(machine).append('\n');
    workloads.forEach(
        (workload, most) ->
            text.append(
                String.format(
                    Locale.ROOT, "%-9s %.3f %.3f\n", workload, most.ratio(), most.bytes())));
    return text.toString();
  }

  /** The budgets that hold on the given machine. */
  Budgets on(String thisMachine) {
    double factor = thisMachine.equals(machine) ? 1 : ELSEWHERE;
    Map<String, Reading> scaled = new LinkedHashMap<>();
    workloads.forEach(
        (workload, most) -> scaled.put(workload, new Reading(most.ratio() * factor, most.bytes())));
    return new Budgets(thisMachine, scaled);
  }

  /** A line for each budget that the readings pass, and for each workload that has none. */
  List<String> breaches(Map<String, Reading> readings) {
    List<String> breaches = new ArrayList<>();
    readings.forEach(
        (workload, reading) -> {
          Reading most = workloads.get(workload);
          if (most == null) {
            breaches.add(workload + " has no budget");
            return;
          }
          if (reading.ratio() > most.ratio()) {
            breaches.add(
                String.format(
                    Locale.ROOT,
                    "%s takes %.3f times the yardstick; its budget is %.3f",
                    workload,
                    reading.ratio(),
                    most.ratio()));
          }
          if (reading.bytes() > most.bytes()) {
            breaches.add(
                String.format(
                    Locale.ROOT,
                    "%s allocates %.3f bytes a list; its budget is %.0f",
                    workload,
                    reading.bytes(),
                    most.bytes()));
          }
        });
    return breaches;
  }
}
