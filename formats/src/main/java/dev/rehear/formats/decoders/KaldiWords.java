package dev.rehear.formats.decoders;

import dev.rehear.formats.FormatException;
import dev.rehear.formats.io.Lines;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.NamedInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A Kaldi symbol table, {@code words.txt}, which turns ids into words. */
final class KaldiWords {
  /** Stands in where no table was given. */
  static final KaldiWords NONE = new KaldiWords("", Map.of());

  private final String file;
  private final Map<Integer, String> words;

  private KaldiWords(String file, Map<Integer, String> words) {
    this.file = file;
    this.words = words;
  }

  static KaldiWords read(Path table) throws IOException {
    Map<Integer, String> words = new HashMap<>();
    try (NamedInput input = NamedInput.open(table)) {
      Lines lines = new Lines(input);
      while (Columns.advance(lines)) {
        List<String> columns = Columns.split(lines.text());
        if (columns.size() != 2) {
          throw lines.error("expected a word and its id");
        }
        if (words.put(Columns.index(columns.get(1), lines), columns.get(0)) != null) {
          throw lines.error("the id " + columns.get(1) + " is given twice");
        }
      }
      return new KaldiWords(input.name(), words);
    }
  }

  /** Whether a label is no word. */
  static boolean isEpsilon(String label) {
    return label.equals("0") || label.equals("<eps>");
  }

  /** The word with this id, or "" for epsilon; a fault is placed on the given line. */
  String word(String id, String source, long line) throws FormatException {
    String word = isEpsilon(id) ? "" : words.get(Integer.valueOf(id));
    if (word == null) {
      throw new FormatException(
          source,
          line,
          words.isEmpty()
              ? "the words are ids; give Kaldi's words.txt too"
              : "the word id " + id + " is not in " + Messages.quote(file));
    }
    return word;
  }
}
