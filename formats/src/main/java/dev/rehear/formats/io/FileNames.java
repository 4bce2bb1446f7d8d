package dev.rehear.formats.io;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes files' names apart, and finds the files that other files name. */
public final class FileNames {
  private FileNames() {}

  /** A file's name without its folders. */
  public static String of(Path file) {
    return String.valueOf(file.getFileName());
  }

  /** Whether a file's name says that it is packed with gzip. */
  public static boolean isPacked(Path file) {
    String name = of(file).toLowerCase(Locale.ROOT);
    return name.endsWith(".gz") || name.endsWith(".tgz");
  }

  /** Whether a file's name says that it holds YAML. */
  public static boolean isYaml(Path file) {
    return of(file).matches("(?is).*\\.ya?ml(\\.gz)?");
  }

  /** A file's name without its extension. */
  public static String stem(String file) {
    return file.replaceFirst("(?i)(?<=.)(\\.[^.]+)?(\\.gz)?$", "");
  }

  /** A file named in another file, or in a stream if {@code path} is null. */
  public static Path sibling(@Nullable Path path, String relative) throws InputException {
    String portable = relative.replace('\\', '/');
    try {
      return path == null ? Path.of(portable) : path.resolveSibling(portable);
    } catch (InvalidPathException e) {
      throw new InputException(Messages.quote(relative), "this is not a file name");
    }
  }

  /** The files, each once however it was named. */
  public static List<Path> distinct(List<Path> files) {
    Set<Path> seen = new HashSet<>();
    return files.stream().filter(file -> seen.add(absolute(file))).toList();
  }

  /** One spelling for all the relative names of a file. */
  public static Path absolute(Path file) {
    return file.toAbsolutePath().normalize();
  }
}
