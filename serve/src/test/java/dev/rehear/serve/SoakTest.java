package dev.rehear.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Requests amid model swaps and broken clients; {@code -Dsoak.requests} says how many. */
class SoakTest extends ServerFixture {
  private static final int REQUESTS = Integer.getInteger("soak.requests", 8_000);
  private static final int ROUNDS = 10;
  private static final int REQUESTS_PER_BROKEN_CLIENT = 200;
  private static final int REQUESTS_PER_MALFORMED_ONE = 5;
  private static final String MALFORMED = "\0\1\2\r\n";
  private static final int REQUESTS_PER_CONVERSATION = 2;

  /** What the conversations take that a short run adds before the oldest are forgotten. */
  private static final long MOST_GROWTH_BYTES = 4 << 20;

  private final Set<String> models = ConcurrentHashMap.newKeySet();

  @Test
  @Timeout(1200)
  void noneIsLostAndTheHeapStaysFlat() throws Exception {
    start();
    ExecutorService callers = Executors.newCachedThreadPool();
    List<Long> heaps = new ArrayList<>();
    try {
      for (int round = 0; round < ROUNDS; round++) {
        String name = "round " + round;
        List<Future<?>> calls = new ArrayList<>();
        Models.FOODS.forEach(food -> calls.add(callers.submit(() -> order(name, food))));
        do {
          boolean second = Models.SECOND.fingerprint().equals(health());
          (second ? Models.FIRST : Models.SECOND).save(model());
          assertThat(notes.take()).startsWith("now serving");
        } while (!calls.stream().allMatch(Future::isDone));
        for (Future<?> call : calls) {
          call.get();
        }
        System.gc();
        heaps.add(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
      }
    } finally {
      callers.shutdownNow();
    }

    System.out.println("heap in kB: " + heaps.stream().map(bytes -> bytes >> 10).toList());
    assertThat(models).hasSize(2);
    // A collection may leave some garbage, so the least of several readings counts.
    assertThat(Collections.min(heaps.subList(ROUNDS / 2, ROUNDS)))
        .isLessThan(Collections.min(heaps.subList(0, ROUNDS / 2)) + MOST_GROWTH_BYTES);
  }

  private String health() throws IOException {
    try (Client client = new Client(address)) {
      return client.get("/health").json().get("model").asText();
    }
  }

  private Void order(String round, String food) throws IOException {
    try (Client client = new Client(address)) {
      for (int i = 0; i < REQUESTS / ROUNDS / Models.FOODS.size(); i++) {
        String id = round + " " + food + " " + i;
        String dialogue = round + food + i / REQUESTS_PER_CONVERSATION;
        String turn =
            "{'id': '"
                + id
                + "', 'dialogue': '"
                + dialogue
                + "', 'nbest': ['"
                + food
                + " please']}";
        Client.Response response = client.post(INTERPRET, turn);
        assertThat(response.status()).as(response.body()).isEqualTo(200);
        var result = response.json();
        assertThat(result.path("id").asText()).isEqualTo(id);
        assertThat(result.at("/concepts/0/value").asText()).isEqualTo(food);
        models.add(result.get("model").asText());
        if (i % REQUESTS_PER_BROKEN_CLIENT == 0) {
          misbehave();
        } else if (i % REQUESTS_PER_MALFORMED_ONE == 0) {
          hangUpAfter(MALFORMED);
        }
      }
    }
    return null;
  }

  private void misbehave() throws IOException {
    String head = Client.head(INTERPRET, THAI.length());
    for (String sent : List.of("", "POST /v1", MALFORMED, head + "{", head + THAI)) {
      hangUpAfter(sent);
    }
  }

  private void hangUpAfter(String sent) throws IOException {
    try (Client broken = new Client(address)) {
      broken.send(sent);
    }
  }
}
