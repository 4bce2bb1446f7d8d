package dev.rehear.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the benchmarks and prints their ratios. A part that fails does not stop the others. */
@Command(
    name = "bench/run",
    description = "Times rehear beside its peers and prints Markdown tables.",
    footer = "'bench/run gate --help' describes the latency gate.")
public final class Suite implements Callable<Integer> {
  private static final int VIRTUAL_THREADS_SINCE = 21;

  @Parameters(paramLabel = "PART", description = "${COMPLETION-CANDIDATES}; all by default.")
  List<Part> parts = List.of(Part.values());

  @Option(
      names = "--new-jdk",
      paramLabel = "DIR",
      description = "A JDK 21 or later, for the rows on virtual threads.")
  @Nullable Path newJdk;

  @Option(
      names = "--write",
      paramLabel = "PAGE",
      description = "Also puts each table between its markers in a Markdown page.")
  @Nullable Path page;

  @Option(
      names = "--length",
      paramLabel = "FACTOR",
      description = "Lengthens or shortens each warm-up and measurement; 1 by default.")
  double length = 1;

  @Option(names = "--help", usageHelp = true, description = "Shows this help.")
  boolean help;

  /** The parts in running order. */
  enum Part {
    PEERS,
    LISTS,
    INPUTS,
    THREADS,
    PARTS,
    COMMANDS;

    String measure(Harness harness) throws Exception {
      return switch (this) {
        case PEERS -> PeerTables.classifiers(harness);
        case LISTS -> LoadTables.lists(harness);
        case INPUTS -> LoadTables.inputs(harness);
        case THREADS -> LoadTables.threads(harness);
        case PARTS -> PeerTables.parts(harness);
        case COMMANDS -> CommandTable.commands(harness);
      };
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Runs the parts that are named, and exits with 1 if any could not be measured. */
  public static void main(String[] args) {
    System.exit(new CommandLine(new Suite()).execute(args));
  }

  @Override
  public Integer call() throws IOException {
    if (newJdk == null && Runtime.version().feature() >= VIRTUAL_THREADS_SINCE) {
      newJdk = Path.of(System.getProperty("java.home"));
    }
    Harness harness = new Harness(Optional.ofNullable(newJdk), length);
    int cores = Runtime.getRuntime().availableProcessors();
    publish("machine", "Measured on " + cores + " cores of " + Machine.describe() + ".\n");
    int status = 0;
    for (Part part : parts) {
      long start = System.nanoTime();
      System.err.println(part + ":");
      try {
        publish(part.toString(), part.measure(harness));
      } catch (Exception e) {
        System.err.println(part + " could not be measured");
        e.printStackTrace(System.err);
        status = 1;
      }
      System.err.println(part + " took " + Cost.ofNanos((double) (System.nanoTime() - start)));
    }
    return status;
  }

  private void publish(String name, String text) throws IOException {
    System.out.println("## " + name + "\n\n" + text);
    if (page != null) {
      Files.writeString(page, replaced(Files.readString(page), name, text));
    }
  }

  /** The page with new text between the two comments that mark the named place. */
  static String replaced(String page, String name, String text) {
    String opening = "<!-- " + name + " -->\n";
    int start = page.indexOf(opening);
    int end = page.indexOf("<!-- /" + name + " -->", start);
    if (start < 0 || end < 0) {
      throw new IllegalArgumentException("the page has no place marked '" + name + "'");
    }
    return page.substring(0, start) + opening + "\n" + text + "\n" + page.substring(end);
  }
}
