package dev.rehear.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Does what the tutorial says, and checks what it promises. */
class TutorialIT {
  private static final String PAGE = "docs/tutorial.md";

  @Test
  void theCommandsRunInOrder(@TempDir Path folder) throws IOException {
    String script = String.join("", Project.blocks(PAGE, "sh"));
    String path = Path.of(Project.JAVA).getParent() + ":" + System.getenv("PATH");

    String printed =
        new ProcessRunner(Project.ROOT)
            .run(
                List.of(
                    "env",
                    "TMPDIR=" + folder,
                    "PATH=" + path,
                    "bash",
                    "-euo",
                    "pipefail",
                    "-c",
                    script));

    assertThat(printed)
        .contains("\"goal\":\"inform\",\"concepts\":[{\"name\":\"food\",\"value\":\"thai\"")
        .contains("book_table(date=2027-03-02, guests=4)");
  }

  @Test
  void theExcerptsAreThoseOfTheFiles() throws IOException {
    Map<String, String> files =
        Map.of("json", "examples.jsonl", "csv", "labels.csv", "java", "Booking.java");
    for (Map.Entry<String, String> file : files.entrySet()) {
      assertThat(Files.readString(Project.ROOT.resolve("docs/tutorial").resolve(file.getValue())))
          .containsIgnoringWhitespaces(Project.blocks(PAGE, file.getKey()).get(0));
    }
  }
}
