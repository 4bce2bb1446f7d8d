package dev.rehear.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;

/** The folder that the demo unpacks its corpus into, and writes its model and report to. */
record DemoFolder(Path path) {
  Path domain() {
    return path.resolve("domain.yaml");
  }

  Path train() {
    return path.resolve("train.jsonl");
  }

  /** Typed examples for the one concept that no call has. */
  Path names() {
    return path.resolve("names.jsonl");
  }

  Path test() {
    return path.resolve("test.jsonl");
  }

  Path model() {
    return path.resolve("demo.rehear");
  }

  Path report() {
    return path.resolve("report.html");
  }

  /** Writes the corpus, unless the demo would replace a file that is not its own. */
  void unpack() throws IOException {
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new IOException(path + ": is a file; name a folder with --out");
    }
    Map<Path, byte[]> missing = new LinkedHashMap<>();
    List<Path> corpus = List.of(domain(), path.resolve("budget.gram"), train(), names(), test());
    for (Path file : corpus) {
      byte[] bytes = bundled(file);
      if (!Files.exists(file)) {
        missing.put(file, bytes);
      } else if (!Arrays.equals(Files.readAllBytes(file), bytes)) {
        throw notOurs(file);
      }
    }
    for (Path result : List.of(model(), report())) {
      if (missing.size() == corpus.size() && Files.exists(result)) {
        throw notOurs(result);
      }
    }
    OutputFiles.prepareModel(model());
    OutputFiles.prepare(report());
    for (Map.Entry<Path, byte[]> file : missing.entrySet()) {
      Files.write(file.getKey(), file.getValue());
    }
  }

  private byte[] bundled(Path file) throws IOException {
    boolean packed = file.equals(train()) || file.equals(test());
    try (InputStream raw =
            DemoFolder.class.getResourceAsStream(
                "demo/" + file.getFileName() + (packed ? ".gz" : ""));
        InputStream in = packed ? new GZIPInputStream(raw) : raw) {
      return in.readAllBytes();
    }
  }

  private static IOException notOurs(Path file) {
    return new IOException(
        file + ": is not the demo's own file, and was left alone; name another folder with --out");
  }
}
