package dev.rehear.it.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rehear.Model;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.formats.TurnReader;
import dev.rehear.formats.TurnWriter;
import dev.rehear.it.Project;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Every later version must load these models of format 1, and give the results that they gave. */
class FormatOneTest {
  private static final Path FOLDER = Project.ROOT.resolve("it/src/test/resources/format-1");
  private static final Path TURNS = FOLDER.resolve("turns.jsonl.gz");
  private static final String MODEL = ".rehear.gz";

  /** One model for each kind of stored weights. */
  private static final List<String> KINDS =
      List.of("default", "forest", "top", "tree", "belief-svm-rbf");

  @ParameterizedTest
  @FieldSource("KINDS")
  void aModelGivesItsResults(String kind) throws IOException {
    List<String> expected = Files.readAllLines(FOLDER.resolve(kind + ".txt"));
    List<String> actual;
    try (InputStream in = new GZIPInputStream(Files.newInputStream(FOLDER.resolve(kind + MODEL)))) {
      actual = results(Model.load(in));
    }

    assertThat(actual).hasSameSizeAs(expected).isNotEmpty();
    for (int i = 0; i < expected.size(); i++) {
      String[] now = actual.get(i).split(" ", 2);
      String[] then = expected.get(i).split(" ", 2);
      assertThat(now[1]).as("line %d", i + 1).isEqualTo(then[1]);
      assertThat(Double.parseDouble(now[0]))
          .as("line %d", i + 1)
          .isCloseTo(Double.parseDouble(then[0]), within(1e-4));
    }
  }

  /** Not a check: this makes the files, and is run only before a format is released. */
  @Test
  @Tag("fixtures")
  void write() throws IOException {
    Files.createDirectories(FOLDER);
    TurnWriter.writeAll(Desk.turns(60, 11), TURNS);
    for (String kind : KINDS) {
      Settings settings =
          kind.equals("forest")
              ? Settings.defaults().withOption("trees", "20")
              : Settings.defaults().withMethod(kind);
      Model model = new Trainer(Desk.DOMAIN, settings).train(Desk.turns(300, 1));
      Path file = FOLDER.resolve(kind + MODEL);
      try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
        model.write(out);
      }
      Files.write(FOLDER.resolve(kind + ".txt"), results(model));
    }
  }

  /** A line for each frame and each of its concepts, with the confidence first. */
  private static List<String> results(Model model) throws IOException {
    List<Turn> turns = TurnReader.readAll(TURNS);
    List<String> lines = new ArrayList<>();
    for (Result result : Serving.replay(model, turns)) {
      lines.add(line(result.confidence(), result.action() + " " + result.frame()));
      for (Result.Item item : result.concepts()) {
        lines.add(line(item.confidence(), item.action() + "   " + item.concept()));
      }
    }
    return lines;
  }

  private static String line(double confidence, String what) {
    return String.format(Locale.ROOT, "%.6f %s", confidence, what);
  }
}
