package dev.rehear.bench;

import static dev.rehear.bench.data.Fixture.LIVE;

import dev.rehear.Turn;
import dev.rehear.ValueList;
import dev.rehear.bench.data.Fixture;
import dev.rehear.bench.data.Places;
import dev.rehear.bench.data.Synthetic;
import dev.rehear.formats.TurnWriter;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The part of the suite that times starting up, and whole commands through the launcher. */
final class CommandTable {
  private static final Path FOLDER = Places.ROOT.resolve("bench/target/commands");
  private static final int RUNS = 3;

  /** A run that takes longer is not repeated. */
  private static final Duration LONG = Duration.ofSeconds(3);

  /** Each command, on a file of so many turns. */
  private static final List<String> COMMANDS =
      List.of(
          "interpret --model M 1.jsonl",
          "interpret --model M 4000.jsonl",
          "interpret --model M 100000.jsonl",
          "evaluate --model M 4000.jsonl",
          "evaluate --model M --report R.html 4000.jsonl",
          "train --domain D.yaml --out N 4000.jsonl");

  private CommandTable() {}

  static String commands(Harness harness) throws Exception {
    Files.createDirectories(FOLDER);
    Files.copy(LIVE.modelFile(), FOLDER.resolve("M"), StandardCopyOption.REPLACE_EXISTING);
    Files.copy(LIVE.domainFile(), FOLDER.resolve("D.yaml"), StandardCopyOption.REPLACE_EXISTING);
    for (int count : List.of(1, 4_000, 100_000)) {
      writeTurns(count);
    }
    run("--version"); // builds the jar if it is stale
    StringBuilder table = Ratios.head(1, "work", "takes");
    table.append(
        Ratios.line(
            "compiling 200 run-time values, which then hold " + heldByValues(200),
            harness.cost(Job.of(Work.VALUE_LIST, 200))));
    table.append(Ratios.line("loading the DSTC2 model", harness.cost(Job.of(Work.LOAD, LIVE))));
    Cost large = harness.cost(Job.of(Work.LOAD, Fixture.MANY_VALUES));
    table.append(Ratios.line("loading a model of 100,000 values", large));
    for (String command : COMMANDS) {
      table.append(Ratios.line("`rehear " + command + "`", time(command)));
    }
    return table.toString();
  }

  private static String heldByValues(int count) throws Exception {
    List<String> names = Synthetic.names(count);
    int copies = 100;
    long before = HotSpot.liveBytes();
    List<ValueList> lists =
        Stream.generate(() -> ValueList.of("contact", names)).limit(copies).toList();
    long held = HotSpot.liveBytes() - before;
    return Cost.figure(held / 1000.0 / lists.size()) + " KB";
  }

  /** Writes so many dev turns, going round as needed. */
  private static void writeTurns(int count) throws IOException {
    List<Turn> dev = LIVE.dev();
    List<Turn> turns =
        IntStream.range(0, count)
            .mapToObj(i -> dev.get(i % dev.size()).toBuilder().id(Integer.toString(i)).build())
            .toList();
    TurnWriter.writeAll(turns, FOLDER.resolve(count + ".jsonl"));
  }

  /** The median time from start to exit. */
  private static Cost time(String command) throws IOException, InterruptedException {
    System.err.printf("  rehear %.60s%n", command);
    List<Duration> times = new ArrayList<>(List.of(run(command)));
    while (times.size() < RUNS && times.get(0).compareTo(LONG) < 0) {
      times.add(run(command));
    }
    Collections.sort(times);
    return Cost.ofNanos((double) times.get(times.size() / 2).toNanos());
  }

  private static Duration run(String command) throws IOException, InterruptedException {
    List<String> line = new ArrayList<>(List.of(Places.ROOT.resolve("rehear").toString()));
    line.addAll(List.of(command.split(" ", -1)));
    Path log = FOLDER.resolve("command.log");
    ProcessBuilder process =
        new ProcessBuilder(line)
            .directory(FOLDER.toFile())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(log.toFile());
    long start = System.nanoTime();
    if (process.start().waitFor() != 0) {
      throw new IOException("a command failed; see " + log);
    }
    return Duration.ofNanos(System.nanoTime() - start);
  }
}
