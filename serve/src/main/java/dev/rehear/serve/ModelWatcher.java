package dev.rehear.serve;

import dev.rehear.InterpreterPool;
import dev.rehear.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a pool on the newest sound version of a model's file. It polls, since file systems' own
 * notices miss network mounts and links that are pointed elsewhere.
 */
final class ModelWatcher {
  private record Version(@Nullable Object file, FileTime modified, long size) {}

  private final Path file;
  private final ServerListener listener;
  private final Metrics metrics;
  private final InterpreterPool pool;
  private @Nullable Version seen;

  /** Reads the model for the first time. */
  ModelWatcher(Path file, ServerListener listener, Metrics metrics) throws IOException {
    this.file = file;
    this.listener = listener;
    this.metrics = metrics;
    seen = version(file);
    pool = new InterpreterPool(listener.prepare(Model.load(file)));
  }

  InterpreterPool pool() {
    return pool;
  }

  /** Takes the file up if it has changed. One that is half written is refused until it is whole. */
  void poll() {
    Version version = version(file);
    if (version == null || version.equals(seen)) {
      return;
    }
    seen = version;
    try {
      pool.swap(listener.prepare(Model.load(file)));
      metrics.reloaded(true);
      listener.note("now serving model " + pool.model().fingerprint());
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      metrics.reloaded(false);
      listener.note("still serving model " + pool.model().fingerprint() + ": " + e.getMessage());
    }
  }

  /** Null while there is no such file, as there may be for a moment when it is replaced. */
  private static @Nullable Version version(Path file) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return new Version(attributes.fileKey(), attributes.lastModifiedTime(), attributes.size());
    } catch (IOException missing) {
      return null;
    }
  }
}
