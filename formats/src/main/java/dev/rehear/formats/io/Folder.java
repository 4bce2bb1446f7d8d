package dev.rehear.formats.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The records of a folder's files, one file after another. An unusable file is one bad record. */
public final class Folder implements TurnSource {
  /** Starts reading one file. */
  public interface Opener {
    TurnSource open(NamedInput file) throws IOException;
  }

  private final Iterator<Path> files;
  private final Opener opener;

  /** Where ids begin, if the files' names alone would not tell them apart. */
  private final @Nullable Path root;

  private @Nullable NamedInput input;
  private @Nullable TurnSource source;

  public Folder(List<Path> files, Opener opener) {
    this.files = files.iterator();
    this.opener = opener;
    boolean namesakes = files.stream().map(Path::getFileName).distinct().count() < files.size();
    this.root = namesakes ? commonFolder(files) : null;
  }

  private static @Nullable Path commonFolder(List<Path> files) {
    Path common = FileNames.absolute(files.get(0)).getParent();
    for (Path file : files) {
      while (common != null && !FileNames.absolute(file).startsWith(common)) {
        common = common.getParent();
      }
    }
    return common;
  }

  /** The files in and below a folder, by name, without the hidden ones. */
  public static List<Path> files(Path folder) throws IOException {
    // Resolving "." enters a folder that is itself a link, without following the links inside it.
    Path root = folder.resolve(".");
    try (Stream<Path> paths = Files.walk(root)) {
      return paths
          .filter(Files::isRegularFile)
          .map(root::relativize)
          .filter(file -> !isHidden(file))
          .map(folder::resolve)
          .sorted(Comparator.comparing(Path::toString))
          .toList();
    }
  }

  private static boolean isHidden(Path relative) {
    for (Path part : relative) {
      if (part.toString().startsWith(".")) {
        return true;
      }
    }
    return false;
  }

  /** A folder's files whose names, in lower case and without {@code .gz}, are {@code wanted}. */
  public static List<Path> files(Path folder, Predicate<String> wanted) throws IOException {
    List<Path> chosen =
        files(folder).stream().filter(file -> wanted.test(plainName(file))).toList();
    if (chosen.isEmpty()) {
      throw new InputException(folder.toString(), "the folder holds no file of this format");
    }
    return chosen;
  }

  private static String plainName(Path file) {
    return FileNames.of(file).toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
  }

  @Override
  public @Nullable TurnOrFault next() throws IOException {
    while (source != null || files.hasNext()) {
      try {
        if (source == null) {
          input = NamedInput.open(files.next());
          if (root != null) {
            input.qualify(root);
          }
          source = opener.open(input);
        }
        TurnOrFault record = source.next();
        if (record != null) {
          return record;
        }
        close();
      } catch (InputException e) {
        String id = input == null ? null : input.stem();
        close();
        return new TurnOrFault.Bad(id, e);
      }
    }
    return null;
  }

  @Override
  public void close() throws IOException {
    NamedInput file = input;
    TurnSource reader = source;
    input = null;
    source = null;
    try (file) {
      if (reader != null) {
        reader.close();
      }
    }
  }
}
