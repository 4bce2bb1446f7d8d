package dev.rehear.it.corpus;

import static java.util.Objects.requireNonNull;

import dev.rehear.Turn;
import dev.rehear.formats.RecognizerFormat;
import dev.rehear.formats.TurnReader;
import dev.rehear.formats.TurnRecord;
import dev.rehear.formats.TurnWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes the corpus that {@code rehear demo} bundles. It needs flite, sox, IRSTLM and PocketSphinx.
 */
public final class DemoCorpus {
  private static final int BATCH_TURNS = 100;

  private DemoCorpus() {}

  /**
   * Takes a folder for the recognizer's raw output, and one for the corpus. Batches that the first
   * folder already holds are not decoded again.
   */
  public static void main(String[] args) throws IOException {
    if (args.length != 2) {
      throw new IllegalArgumentException("usage: DemoCorpus WORK_FOLDER OUT_FOLDER");
    }
    Path work = Files.createDirectories(Path.of(args[0]));
    Path out = Files.createDirectories(Path.of(args[1]));
    PocketSphinxProcess recognizer = new PocketSphinxProcess(Script.languageModelText(), work);
    for (Part part : Part.values()) {
      List<Turn> script = Script.calls(part);
      List<Turn> turns = new ArrayList<>();
      for (int first = 0; first < script.size(); first += BATCH_TURNS) {
        List<Turn> batch = script.subList(first, Math.min(script.size(), first + BATCH_TURNS));
        Path folder = work.resolve(part + "-" + first / BATCH_TURNS);
        if (!Files.exists(folder)) {
          Path unfinished = work.resolve("unfinished-" + folder.getFileName());
          recognizer.decode(batch, unfinished);
          Files.move(unfinished, folder);
        }
        Map<String, Turn> heard = read(folder);
        batch.forEach(turn -> turns.add(Compact.join(turn, requireNonNull(heard.get(turn.id())))));
        System.err.println(part + ": " + turns.size() + " of " + script.size() + " turns");
      }
      TurnWriter.writeAll(turns, out.resolve(part + ".jsonl.gz"));
    }
  }

  static Map<String, Turn> read(Path folder) throws IOException {
    Map<String, Turn> turns = new HashMap<>();
    try (TurnReader reader = RecognizerFormat.POCKETSPHINX.open(folder)) {
      for (TurnRecord record = reader.next(); record != null; record = reader.next()) {
        if (record instanceof TurnRecord.Bad bad) {
          throw new IOException(bad.error());
        }
        Turn turn = ((TurnRecord.Good) record).turn();
        turns.put(requireNonNull(turn.id()), turn);
      }
    }
    return turns;
  }
}
