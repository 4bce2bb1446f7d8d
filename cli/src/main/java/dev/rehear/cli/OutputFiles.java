package dev.rehear.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Checks where a command will write before it does any long work. A name is easily forgotten or
 * mistyped, so only a file of the kind being written is ever replaced.
 */
final class OutputFiles {
  private static final Pattern MODEL = Pattern.compile("\u0089rehear\n");
  private static final Pattern PAGE = Pattern.compile("(?i)\\s*<(!doctype html|html)");
  private static final int TELLING_BYTES = 64;

  private OutputFiles() {}

  /** Makes the folder of a model, and refuses a file that cannot be written or is no model. */
  @SafeVarargs
  @SuppressWarnings("varargs") // the array is only read
  static void prepareModel(Path file, List<Path>... inputs) throws IOException {
    check(file, MODEL, "a model", List.of(inputs));
  }

  /** The same for an HTML report. */
  @SafeVarargs
  @SuppressWarnings("varargs") // the array is only read
  static void prepare(Path file, List<Path>... inputs) throws IOException {
    check(file, PAGE, "a report", List.of(inputs));
  }

  private static void check(Path file, Pattern start, String kind, Iterable<List<Path>> inputs)
      throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw new IOException(file + ": is a folder; name a file to write");
    }
    for (List<Path> group : inputs) {
      for (Path input : group) {
        if (Files.exists(file) && Files.isSameFile(file, input)) {
          throw new IOException(file + ": is also an input; name another file to write");
        }
      }
    }
    if (Files.isRegularFile(file) && Files.size(file) > 0 && !startsWith(file, start)) {
      throw new IOException(
          file + ": is not " + kind + ", and was left alone; name another file to write");
    }
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    if (!Files.isWritable(Files.exists(file) ? file : folder)) {
      throw new AccessDeniedException(file.toString());
    }
  }

  private static boolean startsWith(Path file, Pattern start) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return start.matcher(new String(in.readNBytes(TELLING_BYTES), ISO_8859_1)).lookingAt();
    }
  }
}
