package dev.rehear.core.format;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Replaces a file in one step, so that a crash or a full disk leaves the old one whole. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Writes through a symbolic link, and keeps the permissions of the file that it replaces. */
  public static void write(Path file, byte[] bytes) throws IOException {
    boolean replacing = Files.exists(file);
    Path target = replacing ? file.toRealPath() : file.toAbsolutePath();
    if (replacing && !Files.isRegularFile(target)) {
      throw new IOException(file + " is not a regular file");
    }
    Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      Files.write(draft, bytes, CREATE_NEW, SYNC);
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (replacing && old != null) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
