package dev.rehear.bench.data;

import dev.rehear.Model;
import dev.rehear.features.text.Words;
import dev.rehear.formats.ImportedCorpus;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Where the benchmarks find their corpora and keep what they derive. A cache folder is named by a
 * checksum of the code that fills it, so a change to the code starts a new one.
 */
public final class Places {
  /** The project's folder. */
  public static final Path ROOT = Path.of(System.getProperty("rehear.root", "")).toAbsolutePath();

  /** Other people's corpora, which are not part of the project. */
  static final Path CORPORA = ROOT.resolve("../shared/data").normalize();

  private static final Path CACHE = ROOT.resolve("bench/target/cache");
  private static final List<Path> IMPORTERS = modules(ImportedCorpus.class, Places.class);
  private static final List<Path> TRAINERS =
      modules(Words.class, Model.class, Trainer.class, ImportedCorpus.class, Places.class);
  private static final List<Path> PEERS =
      List.of(ROOT.resolve("bench/src/main/java/dev/rehear/bench/peers"));

  private Places() {}

  /** Makes a file or folder at the given path. */
  @FunctionalInterface
  interface Maker {
    void make(Path path) throws Exception;
  }

  /** An imported corpus's folder, made if the importer has changed. */
  static Path imported(String name, Maker maker) throws IOException {
    return cached(folder("corpora", IMPORTERS).resolve(name), maker);
  }

  /** A trained model, made if any code has changed. */
  static Path trained(String name, Maker maker) throws IOException {
    return cached(folder("models", TRAINERS).resolve(name), maker);
  }

  /** What a peer made, made again if the code of the peers has changed. */
  static Path ofPeer(String name, Maker maker) throws IOException {
    return cached(folder("peers", PEERS).resolve(name), maker);
  }

  /** An interrupted run leaves only a draft, which the next run overwrites. */
  private static Path cached(Path path, Maker maker) throws IOException {
    if (!Files.exists(path)) {
      Path draft = path.resolveSibling(path.getFileName() + ".draft");
      try {
        maker.make(draft);
      } catch (Exception e) {
        throw new IOException("could not make " + path, e);
      }
      Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
    }
    return path;
  }

  private static Path folder(String kind, List<Path> makers) throws IOException {
    CRC32 checksum = new CRC32();
    for (Path maker : makers) {
      for (Path file : tree(maker)) {
        if (Files.isRegularFile(file)) {
          checksum.update(Files.readAllBytes(file));
        }
      }
    }
    Path folder = CACHE.resolve(kind).resolve(Long.toHexString(checksum.getValue()));
    if (!Files.exists(folder) && Files.exists(CACHE.resolve(kind))) {
      for (Path stale : tree(CACHE.resolve(kind))) {
        Files.delete(stale);
      }
    }
    return Files.createDirectories(folder);
  }

  /** All that is at or under a path, each folder after its content. */
  private static List<Path> tree(Path top) throws IOException {
    try (Stream<Path> paths = Files.walk(top)) {
      return paths.sorted(Comparator.reverseOrder()).toList();
    }
  }

  private static List<Path> modules(Class<?>... members) {
    return Stream.of(members).map(Places::module).distinct().toList();
  }

  /** The jar or folder that a class came from. */
  private static Path module(Class<?> member) {
    try {
      return Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new UncheckedIOException(new IOException(e));
    }
  }
}
