package dev.rehear.formats.decoders;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.WordGraph;
import dev.rehear.formats.RecognizerFormat;
import dev.rehear.formats.RecognizerOptions;
import dev.rehear.formats.TurnReader;
import dev.rehear.formats.TurnRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What a reader gave: its turns, and the messages of its bad records. */
record Decoded(List<Turn> turns, List<String> errors) {
  static Decoded of(RecognizerFormat format, Path... files) throws IOException {
    return of(format.open(List.of(files), RecognizerOptions.defaults()));
  }

  /** Reads text as a stream named "in". */
  static Decoded of(RecognizerFormat format, String text) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return of(format.open(new ByteArrayInputStream(bytes), "in", RecognizerOptions.defaults()));
  }

  static Decoded of(TurnReader reader) throws IOException {
    Decoded decoded = new Decoded(new ArrayList<>(), new ArrayList<>());
    try (reader) {
      for (TurnRecord record = reader.next(); record != null; record = reader.next()) {
        if (record instanceof TurnRecord.Good good) {
          decoded.turns().add(good.turn());
        } else {
          decoded.errors().add(((TurnRecord.Bad) record).error());
        }
      }
    }
    return decoded;
  }

  static Path sample(String name) {
    Path file = Path.of(System.getProperty("rehear.root"), "..", "shared", "samples", name);
    assumeTrue(Files.exists(file), "the recognizers' sample files are not here");
    return file;
  }

  static Path write(Path folder, String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  Turn only() {
    if (turns.size() != 1 || !errors.isEmpty()) {
      throw new AssertionError(turns.size() + " turns, and " + errors);
    }
    return turns.get(0);
  }

  Hypothesis best() {
    return only().nbest().get(0);
  }

  List<String> texts(int turn) {
    return turns.get(turn).nbest().stream().map(Hypothesis::text).toList();
  }

  /** Counts the distinct strings of a turn's lattice, with its words as they were written. */
  long wordStrings(int turn) {
    WordGraph graph = Objects.requireNonNull(turns.get(turn).lattice());
    return wordStrings(graph, Set.of(graph.start()), new HashMap<>());
  }

  private static long wordStrings(
      WordGraph graph, Set<Integer> from, Map<Set<Integer>, Long> seen) {
    Long known = seen.get(from);
    if (known != null) {
      return known;
    }
    Set<Integer> reached = new HashSet<>(from);
    Map<String, Set<Integer>> next = new HashMap<>(Map.of("", reached));
    for (int before = 0; before < reached.size(); ) {
      before = reached.size();
      for (WordGraph.Link link : graph.links()) {
        if (reached.contains(link.from())) {
          next.computeIfAbsent(link.word(), word -> new HashSet<>()).add(link.to());
        }
      }
    }
    next.remove("");
    long count = reached.contains(graph.end()) ? 1 : 0;
    for (Set<Integer> nodes : next.values()) {
      count += wordStrings(graph, nodes, seen);
    }
    seen.put(from, count);
    return count;
  }

  List<String> ids() {
    return turns.stream().map(turn -> String.valueOf(turn.id())).toList();
  }
}
