package dev.rehear.it.api;

import dev.rehear.it.ProcessRunner;
import dev.rehear.it.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a test's {@code main} in a JVM with other flags, and hands it the desk's models. */
final class Jvm {
  static final String VECTOR_API = "--add-modules=jdk.incubator.vector";

  private Jvm() {}

  /** Gives the lines of standard output, and throws if the program fails. */
  static List<String> run(Class<?> main, Path folder, String... flags) throws IOException {
    Desk.main(folder.toString());
    List<String> command = new ArrayList<>(List.of(Project.JAVA, "-Ddesk.models=."));
    command.addAll(List.of(flags));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    return new ProcessRunner(folder).run(command).lines().toList();
  }
}
