package dev.rehear.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.bench.peers.KeySet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SuiteTest {
  @Test
  void aRowGivesItsCostsAndTheirRatio() {
    Ratios table = new Ratios();
    table.faster("ours", new Cost(500, 0.01), "theirs", new Cost(2000, 1500));
    table.within("ours", Cost.ofNanos(3e6), "theirs", Cost.ofNanos(2e9));
    assertThat(table.toString().lines().skip(2))
        .containsExactly(
            "| ours | 500 ns, 0 B | theirs | 2.0 µs, 1.5 KB | 4.0× as fast |",
            "| ours | 3.0 ms | theirs | 2.0 s | 0.0015× the time |");
  }

  /** Its table has 2²¹ slots of 8 bytes for a million keys. */
  @Test
  void memoryIsCountedExactly() throws Exception {
    assertThat(PeerTables.bytesPerKey(KeySet.FASTUTIL)).isBetween(16.5, 17.1);
  }

  @ParameterizedTest
  @EnumSource
  void theManualHasAPlaceForEachTable(Suite.Part part) throws IOException {
    String page =
        Files.readString(Path.of(System.getProperty("rehear.root"), "docs/performance.md"));
    String once = Suite.replaced(page, part.toString(), "first figures\n");
    assertThat(Suite.replaced(once, part.toString(), "second figures\n"))
        .isEqualTo(once.replace("first figures", "second figures"))
        .contains("second figures");
  }
}
