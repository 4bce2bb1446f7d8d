package dev.rehear.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the demo may write. The integration tests run it whole. */
class DemoCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"domain.yaml", "test.jsonl", "demo.rehear", "report.html"})
  void leavesAFolderWithTheUsersOwnFileAlone(String name) throws IOException {
    Path mine = Files.writeString(folder.resolve(name), "mine");

    Run run = Run.of("demo", "--out", folder.toString());

    assertThat(run.status()).isEqualTo(Terminal.UNUSABLE);
    assertThat(run.err()).contains(name, "--out");
    assertThat(folder.toFile().list()).containsExactly(name);
    assertThat(mine).hasContent("mine");
  }

  @Test
  void refusesAFileAsItsFolder() throws IOException {
    Path file = Files.writeString(folder.resolve("notes"), "mine");

    assertThat(Run.of("demo", "--out", file.toString()).err()).contains("notes: is a file");
  }

  @Test
  void mayRunAgainInItsOwnFolder() throws IOException {
    DemoFolder demo = new DemoFolder(folder.resolve("new/demo"));
    demo.unpack();
    Files.copy(Cafe.MODEL, demo.model());
    Files.delete(demo.test());

    demo.unpack();

    assertThat(demo.test()).isNotEmptyFile();
  }
}
