package dev.rehear.cli.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.rehear.Explanation;
import dev.rehear.cli.report.ExplanationTables.Part;
import dev.rehear.training.Trial;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/**
 * The explanations of a page's turns, in packs of gzipped JSON in Base64. They are most of the
 * page, so the browser unpacks one only when a turn in it is opened.
 */
final class PackedExplanations {
  /** Pack {@code n} is for the indexes from {@code n * TURNS}. Larger ones compress better. */
  static final int TURNS = 100;

  private static final JsonFactory JSON = new JsonFactory();

  private PackedExplanations() {}

  /**
   * Explaining takes a hundred times as long as interpreting. So each core replays all the turns,
   * which keeps every conversation whole, and explains only its share of the packs.
   */
  static List<String> of(Trial trial, TurnList turns) {
    int size = trial.turns().size();
    String[] packs = new String[(size + TURNS - 1) / TURNS];
    int cores = Math.min(packs.length, Runtime.getRuntime().availableProcessors());
    IntStream.range(0, cores)
        .parallel()
        .forEach(
            core -> {
              Map<Integer, Explanation> pack = new TreeMap<>();
              trial.replay(
                  (replay, turn, index) -> {
                    boolean ours = index / TURNS % cores == core;
                    if (ours && turns.holds(index)) {
                      pack.put(index, replay.explain(turn));
                    } else {
                      replay.interpret(turn);
                    }
                    if (ours && ((index + 1) % TURNS == 0 || index + 1 == size)) {
                      packs[index / TURNS] = pack(pack);
                      pack.clear();
                    }
                  });
            });
    return List.of(packs);
  }

  /** An object with each turn's tables under its index. */
  private static String pack(Map<Integer, Explanation> explanations) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator out = JSON.createGenerator(new GZIPOutputStream(bytes))) {
      out.writeStartObject();
      for (Map.Entry<Integer, Explanation> turn : explanations.entrySet()) {
        out.writeArrayFieldStart(turn.getKey().toString());
        for (Part part : new ExplanationTables(turn.getValue(), false).withoutMeasures()) {
          write(part, out);
        }
        out.writeEndArray();
      }
      out.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  private static void write(Part part, JsonGenerator out) throws IOException {
    out.writeStartArray();
    out.writeString(part.title());
    out.writeString(part.alignment());
    for (List<String> row : part.rows()) {
      out.writeArray(row.toArray(String[]::new), 0, row.size());
    }
    out.writeEndArray();
  }
}
