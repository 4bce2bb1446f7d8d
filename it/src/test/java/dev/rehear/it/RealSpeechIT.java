package dev.rehear.it;

import static dev.rehear.training.Measure.ACCEPTED;
import static dev.rehear.training.Measure.ACCEPTED_ERRORS;
import static dev.rehear.training.Measure.ACCURACY;
import static dev.rehear.training.Measure.ECE;
import static dev.rehear.training.Measure.UER;
import static dev.rehear.training.Measure.UER_AT_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rehear.Domain;
import dev.rehear.Turn;
import dev.rehear.formats.Domains;
import dev.rehear.formats.Labels;
import dev.rehear.formats.RecognizerFormat;
import dev.rehear.formats.RecognizerOptions;
import dev.rehear.formats.TurnReader;
import dev.rehear.formats.TurnRecord;
import dev.rehear.it.accuracy.SpeechTable;
import dev.rehear.it.accuracy.SpeechTable.Measured;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds lattices and Δloop to what docs/methods.md reports of them on coffee orders. It takes two
 * folds in place of five, to be quick.
 */
class RealSpeechIT {
  private static final Settings DEFAULT = Settings.defaults();
  private static SpeechTable table;
  private static Evaluation plain;

  @BeforeAll
  static void convert(@TempDir Path folder) throws IOException {
    Path corpus = Project.ROOT.resolve("../shared/data/coffee").toAbsolutePath();
    assumeTrue(Files.exists(corpus), "the corpus is not at " + corpus);
    new ProcessRunner(folder).run("tar xzf", corpus.resolve("calls.tar.gz").toString());
    List<Path> files =
        Stream.of("lattices", "words.hypseg", "phones.hypseg").map(folder::resolve).toList();
    Labels labels = Labels.read(corpus.resolve("labels.csv"));
    List<Turn> calls = new ArrayList<>();
    try (TurnReader reader =
        RecognizerFormat.POCKETSPHINX.open(files, RecognizerOptions.defaults())) {
      for (TurnRecord record = reader.next(); record != null; record = reader.next()) {
        calls.add(labels.join(((TurnRecord.Good) record).turn()).orElseThrow());
      }
    }
    Domain domain = Domains.read(corpus.resolve("domain.yaml"));
    table = new SpeechTable(domain, TurnReader.readAll(corpus.resolve("examples.jsonl")), calls, 2);
    plain = table.plainMatching();
  }

  @Test
  void typedExamplesAlone() {
    List<Measured> measured = table.typed(List.of(DEFAULT, DEFAULT.withMethod("top")));
    Evaluation typed = measured.get(0).whole();

    assertThat(typed.get(ACCURACY)).isGreaterThan(plain.get(ACCURACY) + 4);
    assertThat(typed.get(ECE)).isLessThan(0.06);
    assertThat(typed.get(ACCEPTED)).isGreaterThan(40);
    assertThat(typed.get(ACCEPTED_ERRORS)).isLessThan(5);
    assertThat(measured.get(1).whole().get(ACCURACY)).isGreaterThanOrEqualTo(plain.get(ACCURACY));
  }

  @Test
  void withHalfOfTheCalls() {
    List<Measured> measured =
        table.crossValidated(List.of(DEFAULT, DEFAULT.withMethod("tree-structured")));

    assertThat(measured.get(0).whole().get(ACCURACY)).isGreaterThan(plain.get(ACCURACY) + 5);
    assertThat(measured.get(0).whole().get(UER_AT_8))
        .isLessThan(measured.get(0).withoutPhones().get(UER_AT_8));
    assertThat(measured.get(1).whole().get(UER)).isLessThan(0.9 * plain.get(UER));
    assertThat(measured.get(1).whole().get(UER_AT_8)).isLessThan(0.65 * plain.get(UER));
  }
}
