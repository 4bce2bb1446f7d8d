package dev.rehear.it.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rehear.Model;
import dev.rehear.Result;
import dev.rehear.formats.TurnReader;
import dev.rehear.it.Project;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every later version must load these models of format 1, and give the results that they gave. The
 * last version that wrote format 1 made them, so they are never written again.
 *
 * <p>The folders hold hard turns: every method and action, lattices, confusion networks, spelled
 * codes, each built-in type, run-time values, accents and Thai.
 */
class FormatOneTest {
  private static final Path FOLDER = Project.ROOT.resolve("it/src/test/resources/format-1");
  private static final String MODEL = ".rehear.gz";
  private static final String TURNS = "turns.jsonl.gz";

  static List<String> hardModels() throws IOException {
    try (Stream<Path> files = Files.walk(FOLDER)) {
      return files
          .filter(file -> !FOLDER.equals(file.getParent()) && file.toString().endsWith(MODEL))
          .map(file -> FOLDER.relativize(file).toString().replace(MODEL, ""))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("hardModels")
  void aModelGivesItsResultsToTheLastBitAlsoWhenSavedAgain(String name) throws IOException {
    List<String> expected;
    try (InputStream in = unpack(name + ".txt.gz")) {
      expected = new String(in.readAllBytes(), UTF_8).lines().toList();
    }
    Model model = load(name);
    Model saved = Model.load(new ByteArrayInputStream(Desk.bytes(model)));

    List<Result> results = replay(model, name);
    assertThat(results).hasSameSizeAs(expected);
    for (int i = 0; i < expected.size(); i++) {
      assertThat(exactLine(results.get(i))).as("line %d", i + 1).isEqualTo(expected.get(i));
    }
    assertThat(replay(saved, name)).isEqualTo(results);
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "forest", "top", "tree", "belief-svm-rbf"})
  void aModelGivesItsResultsOnEasyTurns(String name) throws IOException {
    List<String> expected = Files.readAllLines(FOLDER.resolve(name + ".txt"));
    List<String> actual = new ArrayList<>();
    for (Result result : replay(load(name), name)) {
      actual.add(result.confidence() + " " + result.action() + " " + result.frame());
      for (Result.Item item : result.concepts()) {
        actual.add(item.confidence() + " " + item.action() + "   " + item.concept());
      }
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

  private static Model load(String name) throws IOException {
    try (InputStream in = unpack(name + MODEL)) {
      return Model.load(in);
    }
  }

  private static InputStream unpack(String file) throws IOException {
    return new GZIPInputStream(Files.newInputStream(FOLDER.resolve(file)));
  }

  private static List<Result> replay(Model model, String name) throws IOException {
    return Serving.replay(model, TurnReader.readAll(FOLDER.resolve(name).resolveSibling(TURNS)));
  }

  private static String exactLine(Result result) {
    StringBuilder line = new StringBuilder();
    line.append(result.action() + " " + result.reason() + " " + result.frame());
    line.append(bits(result.confidence()) + " '" + result.text() + "'");
    for (Result.Item item : result.concepts()) {
      line.append(" | " + item.action() + " " + item.concept() + bits(item.confidence()));
    }
    for (Result.Alternative other : result.alternatives()) {
      line.append(" | or " + other.frame() + bits(other.confidence()));
    }
    return line.toString();
  }

  /** In hexadecimal, since JDKs differ in how they write decimals. */
  private static String bits(double confidence) {
    return " " + Float.toHexString((float) confidence);
  }
}
