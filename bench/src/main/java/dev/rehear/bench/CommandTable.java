package dev.rehear.bench;

import static dev.rehear.bench.data.Fixture.LIVE;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.rehear.Turn;
import dev.rehear.bench.data.Places;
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
import java.util.Locale;
import java.util.stream.IntStream;

/** The part of the suite that times starting up, and whole commands through the launcher. */
final class CommandTable {
  private static final Path FOLDER = Places.ROOT.resolve("bench/target/commands");
  private static final int RUNS = 3;

  /** A run that takes longer is not repeated. */
  private static final Duration LONG = Duration.ofSeconds(10);

  // What a run over many copies of a file takes beyond a run over fewer is its time when warm. The
  // compiler is still at work after 70.
  private static final int FEWER_COPIES = 150;
  private static final int MANY_COPIES = 350;

  private static final List<Integer> SIZES = List.of(100, 4_000, 100_000);

  /** Each command, with {@code #} for the number of turns. */
  private static final List<String> COMMANDS =
      List.of(
          "interpret --model M #.jsonl",
          "interpret --model M --to emma #.jsonl",
          "evaluate --model M #.jsonl",
          "evaluate --model M --baseline M --report R.html #.jsonl",
          "explain --model M --id 0 #.jsonl",
          "suggest --model M #-unlabelled.jsonl",
          "convert --from vosk #.json",
          "train --domain D.yaml --out N #.jsonl");

  private CommandTable() {}

  static String commands(Harness harness) throws Exception {
    Files.createDirectories(FOLDER);
    Files.copy(LIVE.modelFile(), FOLDER.resolve("M"), StandardCopyOption.REPLACE_EXISTING);
    Files.copy(LIVE.domainFile(), FOLDER.resolve("D.yaml"), StandardCopyOption.REPLACE_EXISTING);
    Files.copy(LIVE.devFile(), FOLDER.resolve("dev.jsonl"), StandardCopyOption.REPLACE_EXISTING);
    run("--version"); // builds the jar if it is stale
    return targets(harness) + "\n" + bySize();
  }

  private static Ratios targets(Harness harness) throws Exception {
    Ratios table = new Ratios();
    table.alone("loading the DSTC2 model in a warm JVM", harness.cost(Job.of(Work.LOAD)), 50);
    writeTurns(1);
    table.alone("`interpret`, one turn", time("interpret --model M 1.jsonl"), 600);
    double extra =
        time("interpret --model M" + " dev.jsonl".repeat(MANY_COPIES)).nanos()
            - time("interpret --model M" + " dev.jsonl".repeat(FEWER_COPIES)).nanos();
    table.within(
        "`interpret` when warm, a turn",
        Cost.ofNanos(extra).per((double) (MANY_COPIES - FEWER_COPIES) * LIVE.dev().size()),
        "Jackson's `readTree`",
        harness.cost(Job.of(Work.READ_TREE)),
        3);
    table.alone("`info`", time("info M"), Ratios.NONE);
    table.alone("`demo`", time("demo"), Ratios.NONE);
    return table;
  }

  private static String bySize() throws IOException, InterruptedException {
    StringBuilder table = new StringBuilder("| command, and turns |");
    for (int size : SIZES) {
      writeTurns(size);
      table.append(String.format(Locale.ROOT, " %,d |", size));
    }
    table.append("\n|---|").append("--:|".repeat(SIZES.size())).append('\n');
    for (String command : COMMANDS) {
      List<Object> cells = new ArrayList<>(List.of("`" + command.replaceFirst(" #.*", "") + "`"));
      for (int size : SIZES) {
        cells.add(time(command.replace("#", Integer.toString(size))));
      }
      table.append(Ratios.line(cells.toArray()));
    }
    return table.toString();
  }

  /** Writes so many dev turns, going round as needed, in each form that a command reads. */
  private static void writeTurns(int count) throws IOException {
    List<Turn> dev = LIVE.dev();
    List<Turn> turns =
        IntStream.range(0, count)
            .mapToObj(i -> dev.get(i % dev.size()).toBuilder().id(Integer.toString(i)).build())
            .toList();
    TurnWriter.writeAll(turns, FOLDER.resolve(count + ".jsonl"));
    TurnWriter.writeAll(
        turns.stream().map(t -> t.toBuilder().reference(null).transcript(null).build()).toList(),
        FOLDER.resolve(count + "-unlabelled.jsonl"));
    Files.write(FOLDER.resolve(count + ".json"), turns.stream().map(CommandTable::asVosk).toList());
  }

  private static String asVosk(Turn turn) {
    ObjectNode reply = JsonNodeFactory.instance.objectNode();
    ArrayNode list = reply.putArray("alternatives");
    turn.nbest().forEach(h -> list.addObject().put("text", h.text()).put("confidence", h.score()));
    return reply.toString();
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
