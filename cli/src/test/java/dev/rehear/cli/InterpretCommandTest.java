package dev.rehear.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Frame;
import dev.rehear.Interpreter;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Replay;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.formats.TurnWriter;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class InterpretCommandTest {
  private static final String TEA = "{\"id\": \"t\", \"nbest\": [\"a tea please\"]}\n";

  @Property(tries = 10, seed = "1")
  void theJavaApiTheCommandAndAReplayedLogAgree(@ForAll long seed) throws IOException {
    List<Turn> turns = new ArrayList<>(Cafe.calls(5, seed));
    Collections.shuffle(turns, new Random(seed)); // so that the calls interleave
    Interpreter interpreter = Model.load(Cafe.MODEL).newInterpreter();
    Map<String, Dialogue> calls = new HashMap<>();
    NBest nbest = new NBest();
    List<Result> live = new ArrayList<>();
    List<Turn> log = new ArrayList<>();
    for (Turn turn : turns) {
      Dialogue dialogue = calls.computeIfAbsent(turn.dialogue(), id -> new Dialogue().id(id));
      Frame prompt = turn.prompt() == null ? Frame.of("") : turn.prompt();
      dialogue.prompt(prompt.goal());
      prompt.concepts().forEach(concept -> dialogue.mention(concept.name(), concept.value()));
      nbest.clear();
      turn.nbest().forEach(hypothesis -> nbest.add(hypothesis.text(), hypothesis.score()));
      live.add(interpreter.interpret(dialogue, nbest).toResult());
      log.add(Turn.of(dialogue, nbest));
    }
    assertPrints(live, turns);
    assertPrints(live, log);
  }

  @Test
  void aLongInputKeepsItsOrderAndItsConversations() throws IOException {
    List<Turn> turns = Cafe.calls(3000, 5);
    Replay replay = Model.load(Cafe.MODEL).newReplay();
    assertPrints(turns.stream().map(turn -> replay.interpret(turn).toResult()).toList(), turns);
  }

  @Test
  @Timeout(60)
  void answersThroughAPipeBeforeTheNextTurnIsSent() throws Exception {
    PipedOutputStream questions = new PipedOutputStream();
    PipedInputStream answers = new PipedInputStream();
    Terminal terminal =
        new Terminal(
            new PipedInputStream(questions),
            new PipedOutputStream(answers),
            OutputStream.nullOutputStream(),
            false);
    String model = Cafe.MODEL.toString();
    CompletableFuture<Integer> status =
        CompletableFuture.supplyAsync(() -> Main.run(terminal, "interpret", "--model", model));
    BufferedReader reader = new BufferedReader(new InputStreamReader(answers, UTF_8));
    for (int turn = 0; turn < 3; turn++) {
      questions.write(TEA.getBytes(UTF_8));
      questions.flush();
      assertThat(PrintedJson.of(reader.readLine()).get("goal").asText()).isEqualTo("order");
    }
    questions.close();
    assertThat(status.get()).isZero();
  }

  @Test
  void aBadLineGetsAnErrorInItsPlace() {
    Run run =
        Run.withInput(
            TEA + "{\"id\": \"x\", \"nbest\": 5}\n" + TEA, "interpret", "--model", Cafe.MODEL);
    assertThat(run.status()).isEqualTo(1);
    assertThat(PrintedJson.lines(run.out()))
        .extracting(line -> line.has("error"))
        .containsExactly(false, true, false);
    assertThat(run.err()).startsWith("standard input:2: ");
  }

  @Test
  void anUnusableFileCostsNoOtherTurn() {
    Run run = Run.of("interpret", "--model", Cafe.MODEL, "absent.jsonl", Cafe.TEST);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).hasLineCount(Cafe.TEST_TURNS.size());
    assertThat(run.err()).contains("absent.jsonl");
  }

  @Test
  void silenceIsNeverAnsweredFromItsReference() {
    String silent =
        "{\"nbest\": [], \"reference\": {\"text\": \"a tea please\", \"goal\": \"order\"}}";
    assertThat(interpret(silent).get("reason").asText()).isEqualTo("no-input");
  }

  @Test
  void thresholdsCanBeOverridden() {
    assertThat(interpret(TEA, "--accept", 0).get("action").asText()).isEqualTo("accept");
    assertThat(interpret(TEA, "--accept", 0, "--accept-goal", "order=1").get("action").asText())
        .isEqualTo("confirm");
    assertThat(interpret(TEA, "--accept", 1, "--confirm", 1).get("reason").asText())
        .isEqualTo("unsure");
  }

  @Test
  void readsAndWritesOtherFormats() {
    assertThat(interpret("{\"text\": \"cancel the juice\"}", "--from", "vosk").get("goal").asText())
        .isEqualTo("cancel");
    assertThat(Run.withInput(TEA, "interpret", "--model", Cafe.MODEL, "--to", "emma").out())
        .contains("emma:interpretation", ">tea<");
    assertThat(Run.withInput(TEA, "interpret", "--model", Cafe.MODEL, "--to", "nlsml").out())
        .contains("<instance", ">tea<");
  }

  private static JsonNode interpret(String input, Object... options) {
    Run run =
        Run.withInput(
            input,
            Stream.concat(Stream.of("interpret", "--model", Cafe.MODEL), Stream.of(options))
                .toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return PrintedJson.of(run.out());
  }

  private static void assertPrints(List<Result> expected, List<Turn> turns) throws IOException {
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    try (TurnWriter writer = new TurnWriter(lines)) {
      for (Turn turn : turns) {
        writer.write(turn);
      }
    }
    List<JsonNode> printed =
        PrintedJson.lines(
            Run.withInput(lines.toString(UTF_8), "interpret", "--model", Cafe.MODEL).out());
    assertThat(printed).hasSameSizeAs(expected);
    for (int i = 0; i < expected.size(); i++) {
      JsonNode line = printed.get(i);
      List<Concept> concepts = new ArrayList<>();
      line.get("concepts")
          .forEach(
              c -> concepts.add(new Concept(c.get("name").asText(), c.path("value").asText())));
      assertThat(new Frame(line.get("goal").asText(), concepts)).isEqualTo(expected.get(i).frame());
      assertThat(line.get("action").asText())
          .isEqualToIgnoringCase(expected.get(i).action().name());
      assertThat(line.get("confidence").asDouble())
          .isCloseTo(expected.get(i).confidence(), within(1e-6));
    }
  }
}
