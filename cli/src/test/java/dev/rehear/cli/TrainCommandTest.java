package dev.rehear.cli;

import static dev.rehear.cli.MainTest.assertUnusable;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rehear.Model;
import dev.rehear.formats.Domains;
import dev.rehear.formats.TurnReader;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainCommandTest {
  @TempDir Path folder;

  @Test
  void givesTheSameModelAsTheJavaApi() throws IOException {
    Model model =
        new Trainer(Domains.read(Cafe.DOMAIN), Settings.defaults())
            .train(TurnReader.readAll(Cafe.TRAIN));
    assertThat(Model.load(Cafe.MODEL).fingerprint()).isEqualTo(model.fingerprint());
    assertThat(Run.of("info", Cafe.MODEL).out())
        .contains(model.fingerprint(), "cancel", "drink", "accept from");
  }

  @Test
  void keepsItsOptionsInTheModel() throws IOException {
    Path text = Files.writeString(folder.resolve("lm.txt"), "a tea please\none coffee\n");
    Run run =
        train(
            "--method",
            "top",
            "--seed",
            7,
            "--lm",
            text,
            "--accept",
            0.9,
            "--accept-goal",
            "cancel=0.99",
            Cafe.TEST);
    assertThat(run.status()).as(run.err()).isZero();
    JsonNode info = PrintedJson.of(Run.of("info", "--json", out()).out());
    assertThat(info.get("method").asText()).isEqualTo("top");
    assertThat(info.at("/provenance/seed").asText()).isEqualTo("7");
    assertThat(info.get("accept").asDouble()).isEqualTo(0.9);
    assertThat(info.at("/acceptForGoals/cancel").asDouble()).isEqualTo(0.99);
  }

  @Test
  void aStricterAimRaisesTheThreshold() throws IOException {
    assertThat(train("--accepted-errors", "0.1%", Cafe.TRAIN).status()).isZero();
    assertThat(Model.load(out()).policy().accept())
        .isGreaterThan(Model.load(Cafe.MODEL).policy().accept());
  }

  @Test
  void namesEachRecordThatItLeavesOut() throws IOException {
    Path more =
        Files.writeString(folder.resolve("more.jsonl"), "{\"nbest\": [\"tea\"]}\n{\"nbest\": 5}\n");
    Run run = train(Cafe.TEST, more);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains(
            "more.jsonl:1: the turn has no reference",
            "more.jsonl:2: ",
            "left out 2 of 92 records");
    assertThat(Model.load(out()).goals()).contains("order");
  }

  @Test
  void refusesAWrongCallBeforeWritingAnything() throws IOException {
    assertUnusable(train("--method", "forest", Cafe.TRAIN), "forest");
    assertUnusable(train("-O", "colour=red", Cafe.TRAIN), "colour");
    assertUnusable(train("--accepted-errors", "0.05", Cafe.TRAIN), "% sign");
    assertUnusable(train(Cafe.TRAIN, "absent.jsonl"), "absent.jsonl");
    assertThat(out()).doesNotExist();

    Path turns = Files.copy(Cafe.TEST, folder.resolve("turns.jsonl"));
    assertUnusable(
        Run.of("train", "--domain", Cafe.DOMAIN, "--out", turns, turns), "also an input");
    // A forgotten name for the model must not cost the first turns file.
    assertUnusable(
        Run.of("train", "--domain", Cafe.DOMAIN, "--out", turns, Cafe.TRAIN), "turns.jsonl");
    assertThat(turns).hasSameBinaryContentAs(Cafe.TEST);
  }

  @Test
  void neverReplacesAListThatTheDomainNames() throws IOException {
    Path list = Files.writeString(folder.resolve("drinks.txt"), "tea");
    Path domain = Files.writeString(folder.resolve("d.yaml"), "types: {drink: {file: drinks.txt}}");
    assertUnusable(
        Run.of("train", "--domain", domain, "--out", list, Cafe.TRAIN), "is not a model");
    assertThat(list).hasContent("tea");
  }

  @Test
  void listsEveryMethod() {
    assertThat(Run.of("methods").out()).contains(Settings.methods());
  }

  private Path out() {
    return folder.resolve("new").resolve("cafe.rehear");
  }

  private Run train(Object... args) {
    return Run.of(
        Stream.concat(Stream.of("train", "--domain", Cafe.DOMAIN, "--out", out()), Stream.of(args))
            .toArray());
  }
}
