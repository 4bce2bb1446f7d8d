package dev.rehear.it;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs other programs, without a shell.
 *
 * @param folder their working directory
 */
public record ProcessRunner(Path folder) {
  /** Whether a program is on the search path. */
  public static boolean has(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
  }

  /**
   * Runs a program to its end, and gives its standard output.
   *
   * @param words the program and its first arguments, with spaces between them
   * @param more further arguments, which may hold spaces
   * @throws IOException if it fails, with its standard error in the message
   */
  public String run(String words, String... more) throws IOException {
    List<String> command = new ArrayList<>(List.of(words.split(" ")));
    command.addAll(List.of(more));
    return run(command);
  }

  /** As {@link #run(String, String...)}, for a command that is split already. */
  public String run(List<String> command) throws IOException {
    Path errors = Files.createTempFile("rehear", ".err");
    try {
      Process process =
          new ProcessBuilder(command)
              .directory(folder.toFile())
              .redirectError(errors.toFile())
              .start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() != 0) {
        // Files.readString would refuse a message that is not UTF-8, and so hide the failure.
        String message = new String(Files.readAllBytes(errors), UTF_8);
        throw new IOException(command + " failed:\n" + output + message);
      }
      return output;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException(command + " was interrupted");
    } finally {
      Files.delete(errors);
    }
  }
}
