package dev.rehear.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Checks where a command will write before it does any long work. */
final class OutputFiles {
  private static final Pattern DATA =
      Pattern.compile("(?i)\\.(jsonl?|ndjson|ya?ml|[ct]sv|txt|gram|jsgf)(\\.gz)?$");

  private OutputFiles() {}

  /** Makes the file's folder, and refuses a file that cannot be written or holds data. */
  @SafeVarargs
  static void prepare(Path file, List<Path>... inputs) throws IOException {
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
    // In "--out a.jsonl b.jsonl" the name of the output was forgotten.
    if (Files.exists(file) && DATA.matcher(file.toString()).find()) {
      throw new IOException(file + ": looks like your data; name another file to write");
    }
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    if (!Files.isWritable(Files.exists(file) ? file : folder)) {
      throw new AccessDeniedException(file.toString());
    }
  }
}
