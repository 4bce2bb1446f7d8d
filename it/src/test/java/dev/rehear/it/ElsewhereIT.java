package dev.rehear.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command works far from the project, on paths relative to where it is called. */
class ElsewhereIT {
  private Path folder;

  @BeforeEach
  void writeModelAndTurn(@TempDir Path temporary) throws IOException {
    folder = Files.createDirectory(temporary.resolve("my calls"));
    Files.copy(Project.demo().resolve("demo.rehear"), folder.resolve("my.rehear"));
    Files.writeString(
        folder.resolve("turn.jsonl"),
        """
        {"prompt": "ask_food", "nbest": ["thai food please"]}
        """);
  }

  @Test
  void theJarRunsAlone() throws IOException {
    Files.copy(Project.JAR, folder.resolve("rehear.jar"));

    assertUnderstands(Project.JAVA, "-jar", "rehear.jar");
  }

  @Test
  void theLauncherRunsThroughAChainOfLinks() throws IOException {
    Path bin = Files.createDirectory(folder.resolve("bin"));
    Files.createSymbolicLink(bin.resolve("absolute"), Project.ROOT.resolve("rehear"));
    Files.createSymbolicLink(bin.resolve("relative"), Path.of("absolute"));

    assertUnderstands(bin.resolve("relative").toString());
  }

  private void assertUnderstands(String... program) throws IOException {
    List<String> command = new ArrayList<>(List.of(program));
    command.addAll(List.of("interpret", "--model", "my.rehear", "turn.jsonl"));
    assertThat(new ProcessRunner(folder).run(command))
        .containsPattern(
            "\"goal\": ?\"inform\", ?\"concepts\": ?\\[\\{\"name\": ?\"food\", ?\"value\": ?\"thai\"");
  }
}
