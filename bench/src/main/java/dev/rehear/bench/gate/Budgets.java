package dev.rehear.bench.gate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The most that each stage may cost.
 *
 * @param machine what the budgets were set on
 * @param stages each stage's budget
 */
record Budgets(String machine, Map<String, StageCost> stages) {
  /** Above what a busy machine adds, and below the 30% slowdown that must be caught. */
  static final double MARGIN = 1.2;

  /** Ratios differ between processors and JDKs, so elsewhere only gross slowdowns can be told. */
  static final double ELSEWHERE = 1.5;

  private static final String MACHINE = "machine ";

  /** Budgets a margin above a run's times. Bytes are never taken from a run: they are 0. */
  static Budgets above(Map<String, StageCost> readings, String machine) {
    Map<String, StageCost> stages = new LinkedHashMap<>();
    readings.forEach(
        (stage, reading) -> stages.put(stage, new StageCost(reading.ratio() * MARGIN, 0)));
    return new Budgets(machine, stages);
  }

  /** Reads what {@link #text} wrote. */
  static Budgets parse(List<String> lines) {
    String machine = "";
    Map<String, StageCost> stages = new LinkedHashMap<>();
    for (String line : lines) {
      String[] fields = line.strip().split("\\s+", -1);
      if (line.startsWith(MACHINE)) {
        machine = line.substring(MACHINE.length()).strip();
      } else if (!line.isBlank() && !line.startsWith("#")) {
        if (!line.strip().matches("\\w+(\\s+\\d+(\\.\\d+)?){2}")) {
          throw new IllegalArgumentException("expected a stage, a ratio and bytes: " + line);
        }
        stages.put(
            fields[0], new StageCost(Double.parseDouble(fields[1]), Double.parseDouble(fields[2])));
      }
    }
    return new Budgets(machine, stages);
  }

  String text() {
    StringBuilder text =
        new StringBuilder(
            """
            # The most that each stage may take for one of DSTC2's live lists: its time as a ratio
            # to the yardstick's, and its bytes. 'bench/run gate --set' rewrites this file.
            """);
    text.append(MACHINE).append(machine).append('\n');
    stages.forEach(
        (stage, most) ->
            text.append(
                String.format(Locale.ROOT, "%-9s %.3f %.3f\n", stage, most.ratio(), most.bytes())));
    return text.toString();
  }

  /** The budgets that hold on the given machine. */
  Budgets on(String thisMachine) {
    double factor = thisMachine.equals(machine) ? 1 : ELSEWHERE;
    Map<String, StageCost> scaled = new LinkedHashMap<>();
    stages.forEach(
        (stage, most) -> scaled.put(stage, new StageCost(most.ratio() * factor, most.bytes())));
    return new Budgets(thisMachine, scaled);
  }

  /** A line for each budget that the readings pass, and for each stage that has none. */
  List<String> breaches(Map<String, StageCost> readings) {
    List<String> breaches = new ArrayList<>();
    readings.forEach(
        (stage, reading) -> {
          StageCost most = stages.get(stage);
          if (most == null) {
            breaches.add(stage + " has no budget");
            return;
          }
          if (reading.ratio() > most.ratio()) {
            breaches.add(
                String.format(
                    Locale.ROOT,
                    "%s takes %.3f times the yardstick; its budget is %.3f",
                    stage,
                    reading.ratio(),
                    most.ratio()));
          }
          if (reading.bytes() > most.bytes()) {
            breaches.add(
                String.format(
                    Locale.ROOT,
                    "%s allocates %.3f bytes a list; its budget is %.0f",
                    stage,
                    reading.bytes(),
                    most.bytes()));
          }
        });
    return breaches;
  }
}
