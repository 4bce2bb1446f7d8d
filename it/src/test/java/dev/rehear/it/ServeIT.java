package dev.rehear.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The packaged server, with the examples as its clients. */
@Timeout(300)
class ServeIT {
  @Test
  void theExamplesHoldADialogueWhoseLogReplaysAndSigtermEndsItCleanly(@TempDir Path folder)
      throws IOException, InterruptedException {
    Files.copy(Project.demo().resolve("demo.rehear"), folder.resolve("demo.rehear"));
    ProcessBuilder command =
        new ProcessBuilder(Project.JAVA, "-Xmx128m", "-jar", Project.JAR.toString());
    command.command().addAll(List.of("serve --model demo.rehear --port 0 --log log".split(" ")));
    Process server = command.directory(folder.toFile()).start();
    try (BufferedReader messages = server.errorReader(UTF_8)) {
      String ready = messages.readLine();
      assertThat(ready).matches("listening on http://127\\.0\\.0\\.1:\\d+");
      String address = ready.substring(ready.indexOf("http"));
      ProcessRunner examples = new ProcessRunner(Project.ROOT.resolve("examples"));
      String python = examples.run("python3 booking.py", address);

      assertThat(python)
          .contains("check: 'no'", "check: 'yes'")
          .endsWith("booked a table for 10 in boston\n")
          .isEqualTo(examples.run("node booking.mjs", address));
      server.toHandle().destroy();
      assertThat(server.waitFor()).isZero();
      assertThat(Project.rehear(folder, "interpret --model demo.rehear log"))
          .hasLineCount(2 * ((int) python.lines().count() - 1))
          .contains("\"concepts\":[{\"name\":\"guests\",\"value\":\"10\"");
    } finally {
      server.destroyForcibly();
    }
  }
}
