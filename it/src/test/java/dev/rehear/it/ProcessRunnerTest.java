package dev.rehear.it;

import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProcessRunnerTest {
  @Test
  void aFailureIsReportedThoughItsMessageIsNotUtf8(@TempDir Path folder) {
    assumeTrue(ProcessRunner.has("sh"));

    assertThatIOException()
        .isThrownBy(() -> new ProcessRunner(folder).run("sh -c", "printf 'caf\\351!' >&2; exit 1"))
        .withMessageEndingWith("failed:\ncaf\uFFFD!");
  }
}
