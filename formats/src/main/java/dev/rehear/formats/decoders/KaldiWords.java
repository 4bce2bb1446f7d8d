package dev.rehear.formats.decoders;

import dev.rehear.formats.io.FileNames;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.NamedInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A Kaldi symbol table, {@code words.txt}, which turns ids into words. */
final class KaldiWords {
  /** Stands in where no table was given. */
  static final KaldiWords NONE = new KaldiWords("", Map.of());

  private static final Pattern FIRST_SYMBOL = Pattern.compile("<\\S+>\\s++0");
  private static final String USUAL_NAME = "words.txt";

  private final String file;
  private final Map<Integer, String> words;

  private KaldiWords(String file, Map<Integer, String> words) {
    this.file = file;
    this.words = words;
  }

  static KaldiWords read(Path table) throws IOException {
    Map<Integer, String> words = new HashMap<>();
    try (NamedInput input = NamedInput.open(table)) {
      LineReader lines = new LineReader(input);
      for (TextLine line = lines.next(); line != null; line = lines.next()) {
        List<String> columns = line.columns();
        if (columns.size() != 2) {
          throw line.error("expected a word and its id");
        }
        if (words.put(line.index(columns.get(1)), columns.get(0)) != null) {
          throw line.error("the id " + columns.get(1) + " is given twice");
        }
      }
      return new KaldiWords(input.name(), words);
    }
  }

  static boolean isTable(Path file) throws IOException {
    try (NamedInput input = NamedInput.open(file)) {
      TextLine first = new LineReader(input).next();
      return first != null && FIRST_SYMBOL.matcher(first.shape()).matches();
    }
  }

  /** For {@code dev-lat.txt}: {@code words.txt} and {@code dev-words.txt}, if they are tables. */
  static List<Path> tablesBeside(Path file) throws IOException {
    String name = FileNames.of(file);
    List<Path> found = new ArrayList<>();
    for (int end = 0; end < name.length(); end++) {
      if (end == 0 || !Character.isLetterOrDigit(name.charAt(end - 1))) {
        Path sibling = file.resolveSibling(name.substring(0, end) + USUAL_NAME);
        if (Files.isRegularFile(sibling) && isTable(sibling)) {
          found.add(sibling);
        }
      }
    }
    return found;
  }

  /** Whether a label is no word. */
  static boolean isEpsilon(String label) {
    return label.equals("0") || label.equals("<eps>");
  }

  /** The word with this id, or "" for epsilon. */
  String word(String id, Location mention) throws InputException {
    String word = isEpsilon(id) ? "" : words.get(Integer.valueOf(id));
    if (word == null) {
      throw mention.error(
          words.isEmpty()
              ? "the words are ids; give Kaldi's words.txt too"
              : "the word id " + id + " is not in " + Messages.quote(file));
    }
    return word;
  }
}
