package dev.rehear.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Dialogue;
import dev.rehear.Interpreter;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.formats.Domains;
import dev.rehear.formats.TurnReader;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The library's jars, as a host that uses modules meets them. */
class PackagingIT {
  private static final String LIBRARIES =
      "(rehear-(features|core|training|formats|vectors)|fastutil|liblinear|libsvm|jackson-core"
          + "|snakeyaml|commons|icu4j|eclipse-collections)-.*";

  @ParameterizedTest
  @CsvSource({
    "features, ''",
    "core, dev.rehear",
    "training, dev.rehear.training",
    "formats, dev.rehear.formats"
  })
  void aModuleExportsOnlyItsApi(String module, String api) {
    ModuleDescriptor descriptor =
        ModuleFinder.of(jar(module, "")).findAll().iterator().next().descriptor();

    assertThat(descriptor.isAutomatic()).isFalse();
    assertThat(
            descriptor.exports().stream()
                .filter(exports -> !exports.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.joining(" ")))
        .isEqualTo(api);
  }

  @ParameterizedTest
  @CsvSource({
    "core, dev/rehear/Model",
    "training, dev/rehear/training/Trainer",
    "formats, dev/rehear/formats/Domains"
  })
  void aModuleComesWithSourcesAndJavadoc(String module, String type) throws IOException {
    assertThat(entries(jar(module, "-sources"))).contains(type + ".java");
    assertThat(entries(jar(module, "-javadoc")))
        .anyMatch(name -> name.endsWith(type + ".html"))
        .noneMatch(name -> name.contains("dev/rehear/core/"));
  }

  @Test
  void aHostTrainsAndServesOnTheModulePathWithOrWithoutTheVectorApi(@TempDir Path folder)
      throws IOException {
    writeDomainAndTurns(folder);

    assertThat(host(folder, "")).startsWith("dev.rehear greet").contains("--add-modules");
    assertThat(host(folder, ",jdk.incubator.vector"))
        .isEqualTo("dev.rehear greet " + Model.kernels());
  }

  @Test
  void aLinkedImageServesWithOnlyTheTwoJars(@TempDir Path folder) throws IOException {
    writeDomainAndTurns(folder);
    new Trainer(Domains.read(folder.resolve("domain.yaml")), Settings.defaults())
        .train(TurnReader.readAll(folder.resolve("turns.jsonl")))
        .save(folder.resolve("model"));
    String modules = jar("core", "") + File.pathSeparator + jar("features", "");
    String jlink = Path.of(System.getProperty("java.home"), "bin", "jlink").toString();
    ProcessRunner runner = new ProcessRunner(folder);
    runner.run(List.of(jlink, "-p", modules, "--add-modules", "dev.rehear", "--output", "image"));

    String java = folder.resolve("image/bin/java").toString();
    String tests = Project.ROOT + "/it/target/test-classes";
    assertThat(runner.run(List.of(java, "-cp", tests, LinkedHost.class.getName())))
        .isEqualTo("dev.rehear greet");
  }

  /** Runs in the linked image. */
  static final class LinkedHost {
    public static void main(String[] arguments) throws IOException {
      Interpreter interpreter = Model.load(Path.of("model")).newInterpreter();
      NBest heard = new NBest().add("hello there", 0);
      String goal = interpreter.interpret(new Dialogue(), heard).goal();
      System.out.print(Model.class.getModule().getName() + " " + goal);
    }
  }

  /** Runs in the other JVM, where the class path holds nothing but the tests. */
  static final class Host {
    public static void main(String[] arguments) throws IOException {
      var turns = TurnReader.readAll(Path.of("turns.jsonl"));
      Model model =
          new Trainer(Domains.read(Path.of("domain.yaml")), Settings.defaults()).train(turns);
      String goal = model.newReplay().interpret(turns.get(0)).goal();
      System.out.print(Model.class.getModule().getName() + " " + goal + " " + Model.kernels());
    }
  }

  private static void writeDomainAndTurns(Path folder) throws IOException {
    Files.writeString(folder.resolve("domain.yaml"), "concepts: {guests: number}");
    Files.writeString(
        folder.resolve("turns.jsonl"),
        """
        {"reference": {"text": "hello there", "goal": "greet"}}
        {"reference": {"text": "good bye", "goal": "leave"}}
        """
            .repeat(5));
  }

  private static String host(Path folder, String moreModules) throws IOException {
    String modulePath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(path -> new File(path).getName().matches(LIBRARIES))
            .collect(Collectors.joining(File.pathSeparator));
    List<String> command = new ArrayList<>(List.of(Project.JAVA, "-p", modulePath));
    command.add("--add-modules=dev.rehear.training,dev.rehear.formats" + moreModules);
    command.addAll(List.of("-cp", Project.ROOT + "/it/target/test-classes", Host.class.getName()));
    return new ProcessRunner(folder).run(command);
  }

  private static Path jar(String module, String suffix) {
    String version = System.getProperty("rehear.version");
    return Project.ROOT.resolve(
        module + "/target/rehear-" + module + "-" + version + suffix + ".jar");
  }

  private static List<String> entries(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }
}
