package dev.rehear.bench.data;

import dev.rehear.Domain;
import dev.rehear.Turn;
import dev.rehear.formats.Domains;
import dev.rehear.formats.ImportedCorpus;
import dev.rehear.formats.TurnReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The first calls of the corpus that {@code rehear demo} ships. */
final class Demo {
  private static final Path FOLDER =
      Places.ROOT.resolve("cli/src/main/resources/dev/rehear/cli/demo");
  private static final int TRAINING_TURNS = 600;
  private static final int HELD_OUT_TURNS = 320;

  private Demo() {}

  static ImportedCorpus corpus() throws IOException {
    return new ImportedCorpus(
        Domains.read(FOLDER.resolve("domain.yaml")),
        Map.of("train", first(TRAINING_TURNS, "train"), "dev", first(HELD_OUT_TURNS, "test")),
        List.of());
  }

  /** Its lists, for a domain that leaves cities and foods to be found by the words around them. */
  static ImportedCorpus withOpenValues() throws IOException {
    ImportedCorpus demo = corpus();
    Map<String, Domain.Type> types = new HashMap<>(demo.domain().types());
    types.put("city", Domain.Listed.OPEN);
    types.put("food", Domain.Listed.OPEN);
    Map<String, List<Turn>> parts = new HashMap<>(demo.parts());
    parts.replaceAll((name, turns) -> Resized.withoutLattices(turns));
    return new ImportedCorpus(
        new Domain(demo.domain().locale(), types, demo.domain().concepts()), parts, List.of());
  }

  private static List<Turn> first(int count, String part) throws IOException {
    return TurnReader.readAll(FOLDER.resolve(part + ".jsonl.gz")).subList(0, count);
  }
}
