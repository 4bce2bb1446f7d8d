package dev.rehear.formats.corpora;

import dev.rehear.formats.io.Folder;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Lines;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.NamedInput;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** Visits the files of a folder or a tar archive alike. Nothing is ever unpacked to disk. */
final class Archive {
  /** Takes one file, whose name has {@code /} between its parts. */
  interface Visitor {
    void visit(String name, ByteBuffer content) throws IOException;
  }

  private Archive() {}

  static void walk(Path source, Predicate<String> wanted, Visitor visitor) throws IOException {
    if (Files.isDirectory(source)) {
      for (Path file : Folder.files(source)) {
        String name = file.toString().replace('\\', '/');
        if (wanted.test(name)) {
          try (NamedInput input = NamedInput.open(file)) {
            visitor.visit(name, content(input, name));
          }
        }
      }
      return;
    }
    try (TarArchiveInputStream tar =
        new TarArchiveInputStream(
            new BufferedInputStream(NamedInput.open(source), 1 << 16), "UTF-8")) {
      for (TarArchiveEntry entry = next(tar, source); entry != null; entry = next(tar, source)) {
        String name = source + "/" + inside(entry.getName(), source);
        if (entry.isFile() && wanted.test(name)) {
          visitor.visit(name, content(tar, name));
        }
      }
    }
  }

  private static @Nullable TarArchiveEntry next(TarArchiveInputStream tar, Path source)
      throws InputException {
    try {
      return tar.getNextEntry();
    } catch (IOException e) {
      throw new InputException(source.toString(), "not a whole tar archive: " + e.getMessage());
    }
  }

  private static String inside(String entry, Path source) throws InputException {
    String name = entry.replace('\\', '/');
    if (name.startsWith("/") || List.of(name.split("/", -1)).contains("..")) {
      throw new InputException(
          source.toString(), "the entry " + Messages.quote(entry) + " points outside the archive");
    }
    return name;
  }

  private static ByteBuffer content(InputStream stream, String name) throws IOException {
    byte[] bytes = stream.readNBytes(Lines.MAX_BYTES + 1);
    if (bytes.length > Lines.MAX_BYTES) {
      throw new InputException(name, "the file is larger than the limit of 16 MB");
    }
    return ByteBuffer.wrap(bytes);
  }
}
