package dev.rehear.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Builds a Maven project that depends on {@code rehear-core} alone, and runs the README's example
 * in it. The build has a repository of its own, which it fills from the user's without writing
 * there or going online.
 */
class OutsideProjectIT {
  private static final String VERSION = System.getProperty("rehear.version");
  private static final Path TEMPLATE = Project.ROOT.resolve("it/src/test/resources/outside");
  private static final Pattern PLUGIN =
      Pattern.compile("<artifactId>(maven-\\w+-plugin)</artifactId>\\s*<version>([^<]+)");

  @TempDir Path folder;

  @Test
  void theReadmeExampleNeedsOnlyTheCore() throws IOException {
    publish("rehear", "pom.xml", "pom");
    publish("rehear-features", "features/dependency-reduced-pom.xml", "pom");
    publish("rehear-core", "core/pom.xml", "pom");
    for (String module : List.of("features", "core")) {
      String artifact = "rehear-" + module;
      publish(artifact, module + "/target/" + artifact + "-" + VERSION + ".jar", "jar");
    }
    writeExample(Project.blocks("README.md", "java").get(0));

    Path jar = build();

    String printed =
        new ProcessRunner(Project.demo().getParent())
            .run(List.of(Project.JAVA, "-cp", jar.toString(), "Example"));
    try (ZipFile classes = new ZipFile(jar.toFile())) {
      assertThat(classes.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
          .allMatch(name -> name.matches("Example.*|dev/rehear/.*"))
          .noneMatch(name -> name.matches("dev/rehear/(training|formats|cli)/.*"));
    }
    assertThat(printed).contains("book_table(city=leeds, guests=4)");
  }

  private void publish(String artifact, String file, String extension) throws IOException {
    Path home = folder.resolve(Path.of("repository/dev/rehear", artifact, VERSION));
    Files.createDirectories(home);
    Files.copy(
        Project.ROOT.resolve(file), home.resolve(artifact + "-" + VERSION + "." + extension));
  }

  private void writeExample(String statements) throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("src/main/java")).resolve("Example.java"),
        """
        import dev.rehear.*;
        import java.nio.file.Path;

        public class Example {
          public static void main(String[] args) throws Exception {
        %s
          }
        }
        """
            .formatted(statements));
  }

  private Path build() throws IOException {
    String pom = Files.readString(TEMPLATE.resolve("pom.xml"));
    Matcher plugin = PLUGIN.matcher(Files.readString(Project.ROOT.resolve("pom.xml")));
    while (plugin.find()) {
      pom = pom.replace("${" + plugin.group(1) + "}", plugin.group(2));
    }
    Files.writeString(folder.resolve("pom.xml"), pom);
    new ProcessRunner(folder)
        .run(
            List.of(
                Path.of(System.getProperty("maven.home"), "bin/mvn").toString(),
                "--batch-mode",
                "--quiet",
                "--settings=" + TEMPLATE.resolve("settings.xml"),
                "-Dmaven.repo.local=" + folder.resolve("repository"),
                "-Dusers.repository=" + Path.of(System.getProperty("maven.repository")).toUri(),
                "-Drehear.version=" + VERSION,
                "package"));
    return folder.resolve("target/example-1.jar");
  }
}
