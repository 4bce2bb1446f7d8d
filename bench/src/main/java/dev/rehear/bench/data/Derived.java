package dev.rehear.bench.data;

import dev.rehear.Domain;
import dev.rehear.Turn;
import dev.rehear.formats.Domains;
import dev.rehear.formats.ImportedCorpus;
import dev.rehear.formats.Labels;
import dev.rehear.formats.RecognizerFormat;
import dev.rehear.formats.RecognizerOptions;
import dev.rehear.formats.TurnReader;
import dev.rehear.formats.TurnRecord;
import dev.rehear.training.simulation.ListSimulator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Outside corpora that do not come as a domain, training turns and held-out lists. */
final class Derived {
  private static final int HYPOTHESES = 10;
  private static final int MADE_UP_LISTS = 500;
  private static final int TRAINING_ORDERS = 120;
  private static final int HELD_OUT_ORDERS = 60;

  private Derived() {}

  /** Typed examples, with a recognizer's lists held out in place of the typed sentences. */
  static ImportedCorpus spoken(Path typed) throws IOException {
    return withDev(typed, TurnReader.readAll(typed.resolve("spoken-dev.jsonl")));
  }

  /** Typed examples, with made-up lists of ten for the held-out sentences. */
  static ImportedCorpus simulated(Path typed) throws IOException {
    List<Turn> dev = TurnReader.readAll(typed.resolve("dev.jsonl"));
    ListSimulator simulator = new ListSimulator(domain(typed), dev, 1);
    Stream<Turn> lists = dev.stream().map(simulator::hear);
    return withDev(
        typed, lists.filter(t -> t.nbest().size() == HYPOTHESES).limit(MADE_UP_LISTS).toList());
  }

  /** The coffee orders' typed examples and first calls, with the next calls held out. */
  static ImportedCorpus coffee(Path source, Path scratch) throws IOException, InterruptedException {
    Files.createDirectories(scratch);
    ProcessBuilder tar =
        new ProcessBuilder("tar", "xzf", source.resolve("calls.tar.gz").toString());
    if (tar.directory(scratch.toFile()).inheritIO().start().waitFor() != 0) {
      throw new IOException("the coffee orders could not be unpacked");
    }
    Labels labels = Labels.read(source.resolve("labels.csv"));
    List<Path> files =
        Stream.of("lattices", "words.hypseg", "phones.hypseg").map(scratch::resolve).toList();
    List<Turn> calls = new ArrayList<>();
    try (TurnReader reader =
        RecognizerFormat.named("pocketsphinx").open(files, RecognizerOptions.defaults())) {
      while (calls.size() < TRAINING_ORDERS + HELD_OUT_ORDERS
          && reader.next() instanceof TurnRecord.Good good) {
        calls.add(labels.join(good.turn()).orElseThrow());
      }
    }
    List<Turn> train = new ArrayList<>(TurnReader.readAll(source.resolve("examples.jsonl")));
    train.addAll(calls.subList(0, TRAINING_ORDERS));
    List<Turn> dev = calls.subList(TRAINING_ORDERS, calls.size());
    return new ImportedCorpus(domain(source), Map.of("train", train, "dev", dev), List.of());
  }

  private static ImportedCorpus withDev(Path typed, List<Turn> dev) throws IOException {
    List<Turn> train = TurnReader.readAll(typed.resolve("train.jsonl"));
    return new ImportedCorpus(domain(typed), Map.of("train", train, "dev", dev), List.of());
  }

  private static Domain domain(Path folder) throws IOException {
    return Domains.read(folder.resolve("domain.yaml"));
  }
}
