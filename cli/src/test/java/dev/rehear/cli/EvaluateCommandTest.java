package dev.rehear.cli;

import static dev.rehear.cli.MainTest.assertUnusable;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rehear.Model;
import dev.rehear.formats.TurnWriter;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Measure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluateCommandTest {
  @TempDir Path folder;

  @Test
  void agreesWithTheJavaApiAndLiesBetweenTopAndBest() throws IOException {
    JsonNode json = PrintedJson.of(evaluate("--json", Cafe.TEST).out());
    Evaluation evaluation = Evaluation.of(Model.load(Cafe.MODEL), Cafe.TEST_TURNS);
    assertThat(json.fieldNames())
        .toIterable()
        .contains("f1", "accuracy", "goalAccuracy", "uer", "uerAt8", "valueAccuracy", "ece");
    for (Measure measure : Measure.values()) {
      assertThat(json.get(measure.key()).asDouble())
          .as(measure.key())
          .isEqualTo(evaluation.get(measure));
    }
    assertThat(json.get("accuracy").asDouble())
        .isGreaterThan(json.at("/top/accuracy").asDouble() + 5)
        .isLessThanOrEqualTo(json.at("/best/accuracy").asDouble())
        .isBetween(
            json.at("/intervals/accuracy/low").asDouble(),
            json.at("/intervals/accuracy/high").asDouble());
    assertThat(json.at("/best/ece").isNull()).isTrue();
    assertThat(evaluate(Cafe.TEST).out())
        .contains("top hypothesis", "best possible choice", "90 turns");
  }

  @Test
  void aMissedFloorIsStatusOne() {
    assertThat(evaluate("--min-f1", "50%", "--max-ece", 0.5, Cafe.TEST).status()).isZero();
    Run missed = evaluate("--min-accuracy", 100, "--max-uer", 0, Cafe.TEST);
    assertThat(missed.status()).isEqualTo(1);
    assertThat(missed.err()).contains("Accuracy is", "under the floor of 100", "UER is");
    assertThat(evaluate("--min-f1", 50, Cafe.UNLABELLED).status()).isEqualTo(1);
    assertUnusable(evaluate("--min-f1", 0.85, Cafe.TEST), "% sign");
    assertUnusable(evaluate("--max-ece", 4, Cafe.TEST), "fraction");
  }

  @Test
  void tellsWhatCanBeKnownWithoutReferences() {
    String turns =
        "{\"prompt\": \"upsell\", \"nbest\": [\"a xylophone please\"]}\n{\"nbest\": [\"tea\"]}\n";
    Run run =
        Run.withInput(
            turns,
            "evaluate",
            "--model",
            Cafe.MODEL,
            "--json",
            "--report",
            folder.resolve("r.html"));
    assertThat(run.status()).as(run.err()).isZero();
    JsonNode json = PrintedJson.of(run.out());
    assertThat(json.get("f1").isNull()).isTrue();
    assertThat(json.get("impliedErrors").asDouble()).isStrictlyBetween(0.0, 100.0);
    assertThat(json.get("unknownWordShare").asDouble()).isEqualTo(25);
    assertThat(json.get("unknownWords")).isEqualTo(PrintedJson.of("{\"xylophone\": 1}"));
    assertThat(json.get("unknownPrompts")).isEqualTo(PrintedJson.of("{\"upsell\": 1}"));
  }

  @Test
  void pointsOutALabelThatTheModelLacks() {
    String turn =
        "{\"nbest\": [\"yes\"], \"reference\": {\"goal\": \"Yes.\", \"concepts\": [{\"name\": \"drnik\"}]}}";
    Run run = Run.withInput(turn, "evaluate", "--model", Cafe.MODEL);
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("count as wrong: Yes. (1), drnik (1)");
    assertThat(evaluate(Cafe.TEST).err()).isEmpty();
  }

  @Test
  void saysWhetherAModelBeatsItsBaseline() throws IOException {
    Path few = folder.resolve("few.jsonl");
    Path old = folder.resolve("old.rehear");
    Path page = folder.resolve("report.html");
    TurnWriter.writeAll(
        Cafe.calls(10, 3).stream().filter(turn -> turn.id().endsWith("/0")).toList(), few);
    assertThat(Run.of("train", "--domain", Cafe.DOMAIN, "--out", old, few).status()).isZero();

    assertThat(evaluate("--baseline", old, "--report", page, Cafe.TEST).out())
        .contains("The model is better than the baseline, old.rehear", "turns fixed", "call-");
    assertThat(page).content().contains("baseline", "UER against rejection");
    JsonNode same =
        PrintedJson.of(evaluate("--json", "--baseline", Cafe.MODEL, Cafe.TEST).out())
            .get("baseline");
    assertThat(same.get("verdict").asText()).isEqualTo("within chance");
    assertThat(same.get("changed")).isEmpty();
  }

  @Test
  void compareGivesEachMethodTheKeysOfEvaluate() {
    Path page = folder.resolve("compare.html");
    Run run =
        Run.of(
            "compare",
            "--domain",
            Cafe.DOMAIN,
            "--train",
            Cafe.TRAIN,
            "--test",
            Cafe.TEST,
            "--methods",
            "top,default",
            "--json",
            "--report",
            page);
    assertThat(run.status()).as(run.err()).isZero();
    JsonNode rows = PrintedJson.of(run.out());
    assertThat(rows)
        .extracting(row -> row.get("method").asText())
        .containsExactly("top", "default");
    PrintedJson.of(evaluate("--json", Cafe.TEST).out())
        .properties()
        .forEach(
            field ->
                assertThat(rows.get(1).get(field.getKey()))
                    .as(field.getKey())
                    .isEqualTo(field.getValue()));
    assertThat(rows.get(1).get("micros").asDouble()).isPositive();
    assertThat(page).content().contains("Accuracy against latency");
  }

  @Test
  void benchFailsOnlyOverItsBudget() {
    List<Object> bench =
        List.of("bench", "--model", Cafe.MODEL, "--time", "10ms", Cafe.TEST, "--budget");
    Run generous = Run.of(Stream.concat(bench.stream(), Stream.of("3600s", "--json")).toArray());
    assertThat(generous.status()).as(generous.err()).isZero();
    JsonNode json = PrintedJson.of(generous.out());
    assertThat(json.at("/micros/p99").asDouble())
        .isGreaterThanOrEqualTo(json.at("/micros/p50").asDouble());
    assertThat(json.get("kernels").asText()).isEqualTo(Model.kernels());

    Run impossible = Run.of(Stream.concat(bench.stream(), Stream.of("1ns")).toArray());
    assertThat(impossible.status()).isEqualTo(1);
    assertThat(impossible.err()).contains("over the budget of 0.001 µs");
    assertUnusable(Run.of(Stream.concat(bench.stream(), Stream.of("20")).toArray()), "20us");
  }

  @Test
  void suggestPrintsTurnsThatCanBeTrainedOn() {
    Run run = Run.of("suggest", "--model", Cafe.MODEL, "--count", 8, Cafe.UNLABELLED, Cafe.TRAIN);
    assertThat(run.err()).contains("passed over 300 turns with a reference");
    assertThat(PrintedJson.lines(run.out()))
        .hasSize(8)
        .allMatch(turn -> turn.at("/reference/goal").isTextual());
    Run training =
        Run.withInput(run.out(), "train", "--domain", Cafe.DOMAIN, "--out", folder.resolve("m"));
    assertThat(training.status()).as(training.err()).isZero();
  }

  @Test
  void suggestWritesATableThatConvertReadsBack() throws IOException {
    Path table = folder.resolve("new/picks.csv");
    String log =
        "{\"id\": \"1\", \"nbest\": [\"=one tea\"]}\n".repeat(3)
            + "{\"id\": \"1\", \"nbest\": [\"scrap that\"]}\n";
    Run picks = Run.withInput(log, "suggest", "--model", Cafe.MODEL, "--table", table);
    assertThat(PrintedJson.lines(picks.out()))
        .extracting(turn -> turn.get("occurrences").asInt())
        .containsExactlyInAnyOrder(3, 1);
    String corrected =
        Files.readString(table).replaceFirst("that\",\"scrap that.*", "that\",scrap it,cancel,");
    Files.writeString(table, corrected);

    Run labelled = Run.withInput(picks.out(), "convert", "--labels", table);

    assertThat(labelled.err()).isEmpty();
    assertThat(PrintedJson.lines(labelled.out()))
        .extracting(turn -> turn.at("/reference/text").asText())
        .containsExactlyInAnyOrder("=one tea", "scrap it");
    assertUnusable(
        Run.withInput(log, "suggest", "--model", Cafe.MODEL, "--table", table), "exists");
    assertThat(table).hasContent(corrected);
  }

  @Test
  void crossValidatesInPlaceOfAModel() {
    Run run = Run.of("evaluate", "--domain", Cafe.DOMAIN, "--folds", 2, "--json", Cafe.TEST);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(PrintedJson.of(run.out()).get("labelled").asInt()).isEqualTo(90);
    assertThat(PrintedJson.of(run.out()).get("accuracy").asDouble()).isGreaterThan(60);
    assertUnusable(Run.of("evaluate", Cafe.TEST), "either --model");
    assertUnusable(evaluate("--domain", Cafe.DOMAIN, Cafe.TEST), "either --model");
    assertUnusable(Run.of("evaluate", "--folds", 3, Cafe.TEST), "--domain");
    assertUnusable(Run.of("evaluate", "--domain", Cafe.DOMAIN, "--folds", 1, Cafe.TEST), "2 folds");
  }

  private static Run evaluate(Object... args) {
    return Run.of(
        Stream.concat(Stream.of("evaluate", "--model", Cafe.MODEL), Stream.of(args)).toArray());
  }
}
