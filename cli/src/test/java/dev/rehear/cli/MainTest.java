package dev.rehear.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "demo",
        "train",
        "interpret",
        "evaluate",
        "explain",
        "compare",
        "goals",
        "suggest",
        "bench",
        "info",
        "methods",
        "convert",
        "import"
      })
  void everyCommandIsListedAndHasHelp(String command) {
    assertThat(Run.of("--help").out()).contains("\n  " + command + " ");
    Run help = Run.of(command, "--help");
    assertThat(help.status()).isZero();
    assertThat(help.out()).startsWith("Usage: rehear " + command);
    assertThat(help.err()).isEmpty();
  }

  @Test
  void aWrongCallGetsAMessageAndStatusTwo() {
    assertThat(Run.of().status()).isEqualTo(2);
    assertUnusable(Run.of("trian"), "rehear train");
    assertUnusable(Run.of("interpret"), "--model");
    assertUnusable(Run.of("interpret", "--model", "absent.rehear"), "absent.rehear: no such file");
    assertUnusable(Run.of("info", Cafe.DOMAIN), Cafe.DOMAIN.toString());
    assertUnusable(Run.of("info", Cafe.FOLDER), "is a folder");
    assertUnusable(Run.of("interpret", "--model", Cafe.MODEL, "--accept", "90"), "from 0 to 1");
    assertUnusable(Run.of("evaluate", "--model", Cafe.MODEL), "no usable turns");
  }

  @Test
  void controlCharactersAreSpelledOut() {
    assertThat(Terminal.harmless("a\033[2J\u009b\u202eé\n"))
        .isEqualTo("a\\u001b[2J\\u009b\\u202eé\\u000a");
    assertThat(Run.of("info", "\033]0;title\007").err()).doesNotContain("\033", "\007");
  }

  @Test
  void aFullDiskIsAFailureButAClosedPipeIsNot() {
    assertThat(failingOutput("No space left on device"))
        .isEqualTo(new Run(2, "", "rehear: No space left on device\n"));
    assertThat(failingOutput("Broken pipe")).isEqualTo(new Run(0, "", ""));
  }

  @Test
  void progressIsWipedBeforeAMessage() {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, true);
    terminal.progress("reading", 0.5);
    terminal.note("done");
    assertThat(err.toString(StandardCharsets.UTF_8))
        .isEqualTo("\r[############------------] reading\033[K\r\033[Kdone\n");
  }

  static void assertUnusable(Run run, String message) {
    assertThat(run.status()).as(run.err()).isEqualTo(2);
    assertThat(run.err()).contains(message).doesNotContain("\tat ", "internal error");
    assertThat(run.out()).isEmpty();
  }

  private static Run failingOutput(String cause) {
    OutputStream failing =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException(cause);
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(InputStream.nullInputStream(), failing, err, false);
    int status =
        Main.run(terminal, "interpret", "--model", Cafe.MODEL.toString(), Cafe.TEST.toString());
    return new Run(status, "", err.toString(StandardCharsets.UTF_8));
  }
}
