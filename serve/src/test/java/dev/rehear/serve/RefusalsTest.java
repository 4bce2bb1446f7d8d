package dev.rehear.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rehear.serve.Client.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** What a server does about requests that it must not, or cannot, serve. */
class RefusalsTest extends ServerFixture {
  private static final Limits TIGHT = new Limits(1000, 100, 1500, 4, Duration.ofMillis(600));

  @Test
  void aTurnThatCannotBeRead() throws IOException {
    Client client = start();

    assertRefused(client.post(INTERPRET, "{'nbest': 3}"), 400, "nbest");
    assertRefused(client.post(INTERPRET, ""), 400, "request");
    assertRefused(client.post(INTERPRET, "{'nbest': [], 'state': 'abc'}"), 400, "'state'");
    assertRefused(client.post(INTERPRET + "?from=vosc", "{}"), 400, "vosk");
    assertRefused(client.post(INTERPRET + "?form=vosk", "{}"), 400, "?from=");
    assertRefused(client.get(INTERPRET), 405, "POST");
    assertRefused(client.get("/"), 404, INTERPRET);
    assertRefused(client.send("what?\r\n\r\n").receive(), 400, "");
    assertThat(notes).isEmpty();
  }

  @Test
  void aFileThatARequestNames() throws IOException {
    Path lattice =
        Files.writeString(folder.resolve("a.slf"), "N=2 L=1\nI=0\nI=1\nJ=0 S=0 E=1 W=thai\n");
    Client client = start();

    assertRefused(client.post(INTERPRET, "{'lattice': '" + lattice + "'}"), 400, "lattice");
    assertThat(client.post(INTERPRET + "?from=slf", Files.readString(lattice)).body())
        .contains("thai");
    assertThat(
            client
                .post(INTERPRET + "?from=vosk", "{'text': '', 'lattice': '" + lattice + "'}")
                .body())
        .doesNotContain("thai");
  }

  @Test
  void otherSitesPages() throws IOException {
    start();

    assertRefused(connect().post(INTERPRET, THAI, "Origin: https://shop.example"), 403, "pages");
    assertRefused(connect().get("/metrics", "Sec-Fetch-Site: cross-site"), 403, "pages");
    assertRefused(connect().get("/metrics", "Host: localhost.shop.example"), 403, "localhost");
    assertThat(connect().post(INTERPRET, THAI, "Host: [::1]:80").status()).isEqualTo(200);
  }

  @Test
  void aMissingOrWrongToken() throws IOException {
    Client client = start("sesame", null, Limits.DEFAULT);

    assertRefused(connect().post(INTERPRET, THAI), 401, "Bearer");
    assertRefused(connect().get("/metrics", "Authorization: Bearer sesam"), 401, "Bearer");
    assertThat(client.get("/health").status()).isEqualTo(200);
    assertThat(client.post(INTERPRET, THAI, "Authorization: bearer sesame", "Host: nlu").status())
        .isEqualTo(200);
  }

  @Test
  void anyAddressButLoopbackWithoutAToken() {
    ServerOptions everywhere = new ServerOptions(model(), "0.0.0.0", 0, null, null);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Server(everywhere, notes::add))
        .withMessageContaining("token");
  }

  @Test
  void aBodyThatIsTooLongWhetherOrNotItSaysSo() throws IOException {
    Client client = start(null, null, TIGHT);
    String chunked =
        "POST /v1/interpret HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n";

    assertRefused(client.send(Client.head(INTERPRET, 1001)).receive(), 413, "1000 bytes");
    assertRefused(connect().send(chunked + "400\r\n" + " ".repeat(1024)).receive(), 413, "1000");
  }

  @Test
  void aHeadOrABodyThatTricklesIn() throws Exception {
    Client idle = start(null, null, TIGHT);
    idle.post(INTERPRET, THAI);
    for (String start : new String[] {"POST / HTTP/1.1\r\nX-Slow: ", Client.head(INTERPRET, 900)}) {
      Client slow = connect().send(start);
      while (!slow.hasResponse()) {
        slow.send("x");
        Thread.sleep(100);
      }
      assertRefused(slow.receive(), 408, "600 ms");
    }
    assertThat(idle.post(INTERPRET, THAI).status()).isEqualTo(200);
  }

  @Test
  void moreBytesThanThereIsRoomForUntilTheyAreGone() throws Exception {
    Client first = start(null, null, new Limits(1000, 100, 900, 100, Duration.ofSeconds(20)));
    String padded = THAI + " ".repeat(900);
    first.send(Client.head(INTERPRET, padded.length() + 1) + padded);
    Thread.sleep(300);

    assertRefused(connect().post(INTERPRET, padded), 503, "too many");
    assertThat(connect().post(INTERPRET, THAI).status()).isEqualTo(200);
    assertThat(first.send(" ").receive().status()).isEqualTo(200);
    assertThat(first.post(INTERPRET, padded).status()).isEqualTo(200);
  }

  @Test
  void tooManyConnections() throws IOException {
    start(null, null, TIGHT).get("/health");
    for (int open = 1; open < TIGHT.connections(); open++) {
      assertThat(connect().post(INTERPRET, THAI).status()).isEqualTo(200);
    }

    assertRefused(connect().post(INTERPRET, THAI), 503, "4 connections");
  }

  @Test
  void tooManyConnectionsCostThoseInUseNothing() throws IOException {
    var inUse = start(null, null, TIGHT);
    assertThat(inUse.post(INTERPRET, THAI).status()).isEqualTo(200);
    for (int open = 1; open < TIGHT.connections(); open++) {
      connect().get("/health");
    }
    for (int idle = 0; idle < 2; idle++) {
      connect();
    }

    assertRefused(connect().post(INTERPRET, THAI), 503, "4 connections");
    assertThat(inUse.post(INTERPRET, THAI).status()).isEqualTo(200);
  }

  private static void assertRefused(Response response, int status, String cause)
      throws IOException {
    assertThat(response.status()).as(response.body()).isEqualTo(status);
    assertThat(response.json().get("error").asText()).contains(cause);
  }
}
