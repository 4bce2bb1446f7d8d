package dev.rehear.formats;

import dev.rehear.Domain;
import dev.rehear.Turn;
import dev.rehear.formats.corpora.Corpus;
import dev.rehear.formats.corpora.Dstc2;
import dev.rehear.formats.corpora.Rasa;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Another project's data, read as a domain and turns.
 *
 * @param domain its types and concepts
 * @param parts its turns by part, such as {@code train} and {@code dev}
 * @param notes what had to be left out, and why
 */
public record ImportedCorpus(Domain domain, Map<String, List<Turn>> parts, List<String> notes) {
  /** Which of DSTC2's two recognizers to take the lists from. */
  public enum Dstc2Recognizer {
    /** The offline one, with confusion networks, which published results use. */
    BATCH,
    /** The one that ran during the calls. */
    LIVE
  }

  /** Copies the collections. */
  public ImportedCorpus {
    Map<String, List<Turn>> copy = new LinkedHashMap<>(parts);
    copy.replaceAll((name, turns) -> List.copyOf(turns));
    parts = Collections.unmodifiableMap(copy);
    notes = List.copyOf(notes);
  }

  /** Reads DSTC2 from its official folders or a {@code .tar.gz} of them. */
  public static ImportedCorpus dstc2(Path source, Dstc2Recognizer recognizer) throws IOException {
    return of(
        FormatException.from(() -> Dstc2.read(source, recognizer.name().toLowerCase(Locale.ROOT))));
  }

  /** Reads Rasa's NLU YAML, from one file or from all those in and below a folder. */
  public static ImportedCorpus rasa(Path source) throws IOException {
    return of(FormatException.from(() -> Rasa.read(source)));
  }

  private static ImportedCorpus of(Corpus read) {
    return new ImportedCorpus(read.domain(), read.parts(), read.notes());
  }

  /**
   * Writes {@code domain.yaml} and a {@code .jsonl} file for each part. Someone may have edited the
   * files of an earlier import, so one that would change is first renamed to end in {@code .bak}.
   *
   * @return the new names of those files
   */
  public List<Path> write(Path folder) throws IOException {
    if (Files.isRegularFile(folder)) {
      throw new FormatException(folder.toString(), "this is a file, not a folder");
    }
    Files.createDirectories(folder);
    List<Path> backups = new ArrayList<>();
    replace(folder.resolve("domain.yaml"), draft -> Domains.write(domain, draft), backups);
    for (Map.Entry<String, List<Turn>> part : parts.entrySet()) {
      Path file = folder.resolve(part.getKey() + ".jsonl");
      replace(file, draft -> TurnWriter.writeAll(part.getValue(), draft), backups);
    }
    return backups;
  }

  private interface Content {
    void writeTo(Path file) throws IOException;
  }

  private static void replace(Path file, Content content, List<Path> backups) throws IOException {
    Path draft = file.resolveSibling("." + file.getFileName() + ".draft");
    try {
      content.writeTo(draft);
      if (Files.exists(file) && Files.mismatch(file, draft) >= 0) {
        Path backup = file.resolveSibling(file.getFileName() + ".bak");
        for (int n = 2; Files.exists(backup); n++) {
          backup = file.resolveSibling(file.getFileName() + "." + n + ".bak");
        }
        backups.add(Files.move(file, backup));
      }
      Files.move(draft, file, StandardCopyOption.REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
