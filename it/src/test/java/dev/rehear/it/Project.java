package dev.rehear.it;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Measure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The project as a user meets it: its pages, its packaged command, and what the demo writes. */
public final class Project {
  public static final Path ROOT = Path.of(System.getProperty("rehear.root"));
  public static final Path JAR = ROOT.resolve("cli/target/rehear.jar");
  public static final Path CORPUS = ROOT.resolve("cli/src/main/resources/dev/rehear/cli/demo");
  public static final String JAVA = Path.of(System.getProperty("java.home"), "bin/java").toString();

  private static Path demo;

  private Project() {}

  /** Runs the packaged command in a folder, and gives its standard output. */
  public static String rehear(Path folder, String arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(JAVA, "-jar", JAR.toString()));
    command.addAll(List.of(arguments.split(" +")));
    return new ProcessRunner(folder).run(command);
  }

  /** The folder that {@code rehear demo} writes, beside {@code printed.txt}. Tests only read it. */
  public static synchronized Path demo() throws IOException {
    if (demo == null) {
      Path folder = Files.createTempDirectory(ROOT.resolve("it/target"), "demo");
      Files.writeString(folder.resolve("printed.txt"), rehear(folder, "demo"));
      demo = folder.resolve("rehear-demo");
    }
    return demo;
  }

  /** Data in the folder beside the project. A test that lacks it is skipped. */
  public static Path shared(String name) {
    Path path = ROOT.resolve("../shared").resolve(name);
    assumeTrue(Files.exists(path), "the data is not at " + path);
    return path;
  }

  /** Evaluates a model, and prints the figures that the docs give. */
  public static Evaluation measure(Model model, List<Turn> turns) {
    Evaluation evaluation = Evaluation.of(model, turns);
    System.out.print(turns.size() + " turns:");
    for (Measure measure :
        List.of(
            Measure.GOAL_ACCURACY,
            Measure.F1,
            Measure.ACCURACY,
            Measure.ECE,
            Measure.ACCEPTED,
            Measure.ACCEPTED_ERRORS)) {
      System.out.printf(Locale.ROOT, " %s %.3f", measure, evaluation.get(measure));
    }
    System.out.println();
    return evaluation;
  }

  /** The fenced blocks of one language in a Markdown page, in order. */
  public static List<String> blocks(String page, String language) throws IOException {
    return Pattern.compile("^```" + language + "\n(.*?)^```$", Pattern.DOTALL | Pattern.MULTILINE)
        .matcher(Files.readString(ROOT.resolve(page)))
        .results()
        .map(block -> block.group(1))
        .toList();
  }
}
