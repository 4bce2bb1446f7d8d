package dev.rehear.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rehear.Replay;
import dev.rehear.Turn;
import dev.rehear.formats.ResultWriter;
import dev.rehear.formats.TurnReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

/** What a server does for clients that behave. */
class ServerTest extends ServerFixture {
  @Test
  void itsLogReplaysToItsAnswersAlsoAfterARestart() throws IOException {
    Path log = folder.resolve("log.jsonl");
    StringBuilder answers = new StringBuilder();
    for (int run = 0; run < 2; run++) {
      Client client = start(null, log, Limits.DEFAULT);
      for (String fields :
          List.of("'retry': true", "'values': {'food': ['Swiss']}", "'meta': [1], 'retry': true")) {
        String turn =
            "{'dialogue': 'a', 'nbest': ['swiss please', 'thai please'],\n" + fields + "}";
        answers.append(client.post(INTERPRET, turn).body());
      }
      client.post(INTERPRET, "{'dialogue': 'a', 'partial': true, 'nbest': ['yes']}");
      client.close();
      server.close();
    }

    ByteArrayOutputStream replayed = new ByteArrayOutputStream();
    Replay replay = Models.FIRST.newReplay();
    try (ResultWriter writer = ResultWriter.jsonl(replayed)) {
      for (Turn turn : TurnReader.readAll(log)) {
        writer.write(turn, replay.interpret(turn).toResult());
      }
    }
    assertThat(answers.toString()).contains("Swiss").isEqualTo(replayed.toString(UTF_8));
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(log)))
        .isEqualTo("rw-------");
  }

  @Test
  void anotherCopyCarriesOnFromTheClientsState() throws IOException {
    JsonNode first =
        start().post(INTERPRET, "{'state': '', 'values': {'food': ['Swiss']}, 'nbest': []}").json();
    String next = "{'state': '" + first.get("state").asText() + "', 'nbest': ['swiss please']}";

    assertThat(start().post(INTERPRET, next).json().at("/concepts/0/value").asText())
        .isEqualTo("Swiss");
  }

  @Test
  void itReadsARecognizersReply() throws IOException {
    Client client = start();
    JsonNode finished = client.post(INTERPRET + "?from=vosk", "{'text': 'thai please'}").json();
    JsonNode interim = client.post(INTERPRET + "?from=vosk", "{'partial': 'thai'}").json();

    assertThat(finished.at("/concepts/0/value").asText()).isEqualTo("thai");
    assertThat(interim.path("partial").asBoolean()).isTrue();
  }

  @Test
  void itCountsActionsUnknownWordsAndRefusals() throws IOException {
    Client client = start();
    client.post(INTERPRET, THAI);
    client.post(INTERPRET, "{'nbest': ['zxqv wkjh']}");
    client.post(INTERPRET, "{");

    assertThat(client.get("/metrics").body().lines())
        .contains(
            "rehear_turns_total{action=\"accept\",partial=\"false\"} 1.0",
            "rehear_turns_total{action=\"reject\",partial=\"false\"} 1.0",
            "rehear_words_total 4.0",
            "rehear_unknown_words_total 2.0",
            "rehear_refusals_total{status=\"400\"} 1.0",
            "rehear_request_duration_seconds_count 2");
  }

  @Test
  void itsDescriptionNamesItsPathsAndEveryFieldOfAResult() throws IOException {
    Client client = start();
    JsonNode description = client.get("/openapi.json").json();
    JsonNode result =
        client
            .post(INTERPRET, "{'id': 1, 'meta': 2, 'state': '', 'partial': true, 'nbest': []}")
            .json();

    for (String path : List.of("/health", "/metrics", "/openapi.json")) {
      assertThat(description.get("paths").has(path)).isTrue();
      assertThat(client.get(path).status()).isEqualTo(200);
    }
    assertThat(result.fieldNames())
        .toIterable()
        .contains("state")
        .allMatch(description.at("/components/schemas/Result/properties")::has);
  }

  @Test
  void itKeepsItsModelUntilASoundOneReplacesIt() throws Exception {
    Client client = start();
    byte[] whole = Files.readAllBytes(model());
    Files.write(model(), Arrays.copyOf(whole, whole.length / 2));

    assertThat(notes.take()).startsWith("still serving model " + Models.FIRST.fingerprint());
    assertThat(client.post(INTERPRET, THAI).body()).contains(Models.FIRST.fingerprint());

    Models.SECOND.save(model());
    while (!notes.take().startsWith("now serving")) {
      assertThat(client.post(INTERPRET, THAI).status()).isEqualTo(200);
    }
    assertThat(client.post(INTERPRET, THAI).body()).contains(Models.SECOND.fingerprint());
  }

  @Test
  void closingAnswersTheRequestThatHasBegun() throws Exception {
    Client client = start();
    client.send(Client.head(INTERPRET, THAI.length(), "Expect: 100-continue"));
    assertThat(client.receive().status()).isEqualTo(100);
    FutureTask<Void> closing =
        new FutureTask<>(
            () -> {
              server.close();
              return null;
            });
    new Thread(closing).start();
    Thread.sleep(1500); // longer than an idle connection is then kept

    assertThat(client.send(THAI).receive().body()).contains("thai");
    closing.get();
  }

  @Test
  void aPortThatIsTakenIsNamed() throws IOException {
    start();
    ServerOptions same = new ServerOptions(model(), "127.0.0.1", address.getPort(), null, null);

    assertThatIOException()
        .isThrownBy(() -> new Server(same, notes::add).start())
        .withMessageStartingWith("cannot listen on 127.0.0.1:" + address.getPort());
  }
}
