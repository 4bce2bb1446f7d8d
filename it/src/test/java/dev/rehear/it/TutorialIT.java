package dev.rehear.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
        .contains(Project.blocks(PAGE, "text").get(0));
  }

  @Test
  void theExcerptsAreThoseOfTheFiles() throws IOException {
    assertExcerpt("examples.yaml", Project.blocks(PAGE, "yaml").get(1));
    assertExcerpt("labels.csv", Project.blocks(PAGE, "csv").get(0));
    assertExcerpt("Booking.java", Project.blocks(PAGE, "java").get(0));
  }

  private static void assertExcerpt(String file, String excerpt) throws IOException {
    assertThat(Files.readString(Project.ROOT.resolve("docs/tutorial").resolve(file)))
        .containsIgnoringWhitespaces(excerpt);
  }
}
