package dev.rehear.formats.io;

import dev.rehear.formats.FormatException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Takes files' names apart, and finds the files that other files name. */
public final class FileNames {
  private FileNames() {}

  /** A file's name without its folders. */
  public static String of(Path file) {
    return String.valueOf(file.getFileName());
  }

  /** A file's name without its extension. */
  public static String stem(String file) {
    return file.replaceFirst("(?i)(?<=.)(\\.[^.]+)?(\\.gz)?$", "");
  }

  /** A file named in another file, or in a stream if {@code path} is null. */
  public static Path sibling(@Nullable Path path, String relative) throws FormatException {
    String portable = relative.replace('\\', '/');
    try {
      return path == null ? Path.of(portable) : path.resolveSibling(portable);
    } catch (InvalidPathException e) {
      throw new FormatException(Messages.quote(relative), "this is not a file name");
    }
  }
}
