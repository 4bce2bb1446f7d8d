package dev.rehear.formats;

import dev.rehear.formats.decoders.LineReader;
import dev.rehear.formats.decoders.TextLine;
import dev.rehear.formats.io.NamedInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the trigrams that a recognizer's language model knows, from the model in ARPA format or
 * from the text that it was trained on, one sentence a line. Each trigram is three words as they
 * were written, with {@code <s>} and {@code </s>} at the edges of a sentence.
 */
public final class TrigramReader {
  private static final String DATA = "\\data\\";
  private static final String START = "<s>";
  private static final String END = "</s>";
  private static final Pattern COUNT = Pattern.compile("ngram\\s++3\\s*+=\\s*+(\\S++)");

  /** By convention, this log probability marks an n-gram as impossible. */
  private static final double IMPOSSIBLE = -99;

  /** Toolkits write some dozens of lines about themselves before a model. */
  private static final int MAX_PREAMBLE = 1000;

  private TrigramReader() {}

  /** All of a file's trigrams, in order and with any repeats. */
  public static List<List<String>> read(Path file) throws IOException {
    List<List<String>> trigrams = new ArrayList<>();
    read(file, trigrams::add);
    return trigrams;
  }

  /**
   * Hands over a file's trigrams one by one, in constant memory.
   *
   * @throws FormatException if the file is damaged or has no trigrams
   */
  public static void read(Path file, Consumer<List<String>> action) throws IOException {
    if (!FormatException.from(() -> readAny(file, action))) {
      throw new FormatException(file.toString(), "there are no sentences in this file");
    }
  }

  private static boolean readAny(Path file, Consumer<List<String>> action) throws IOException {
    try (NamedInput input = NamedInput.open(file)) {
      LineReader lines = new LineReader(input);
      if (isArpa(lines)) {
        readArpa(lines, action);
        return true;
      }
      return readSentences(lines, action);
    }
  }

  private static boolean isArpa(LineReader lines) throws IOException {
    for (int distance = 0; distance <= MAX_PREAMBLE; distance++) {
      TextLine line = lines.lookAhead(distance);
      if (line == null || line.shape().equals(DATA)) {
        return line != null;
      }
    }
    return false;
  }

  private static void readArpa(LineReader lines, Consumer<List<String>> action) throws IOException {
    int announced = 0;
    int found = 0;
    String section = "";
    while (!section.equals("\\end\\")) {
      TextLine line = lines.next();
      if (line == null) {
        throw lines.error("the language model is cut short: \\end\\ is missing");
      }
      if (section.isEmpty() ? line.shape().equals(DATA) : line.text().startsWith("\\")) {
        section = line.text();
      } else if (section.equals(DATA)) {
        Matcher count = COUNT.matcher(line.text());
        announced = count.matches() ? line.index(count.group(1)) : announced;
      } else if (section.equals("\\3-grams:")) {
        readRow(line, action);
        found++;
      }
    }
    if (found != announced) {
      throw lines.error("the model announces " + announced + " trigrams, but has " + found);
    }
    if (found == 0) {
      throw lines.error("the model has no trigrams; give the text that it was trained on");
    }
  }

  private static void readRow(TextLine line, Consumer<List<String>> action) throws IOException {
    List<String> columns = line.columns();
    if (columns.size() != 4 && columns.size() != 5) {
      throw line.error("expected a log probability, three words and perhaps a backoff weight");
    }
    if (line.number(columns.get(0)) > IMPOSSIBLE) {
      action.accept(List.copyOf(columns.subList(1, 4)));
    }
  }

  private static boolean readSentences(LineReader lines, Consumer<List<String>> action)
      throws IOException {
    boolean found = false;
    for (TextLine line = lines.next(); line != null; line = lines.next()) {
      if (line.text().indexOf('\0') >= 0) {
        throw line.error("this is a binary file; give the language model in ARPA format");
      }
      if (line.text().equals(DATA)) {
        throw line.error("more than " + MAX_PREAMBLE + " lines stand before the model's " + DATA);
      }
      List<String> words = new ArrayList<>(line.columns());
      words.removeAll(List.of(START, END));
      words.add(0, START);
      words.add(END);
      for (int last = 3; last <= words.size(); last++) {
        action.accept(List.copyOf(words.subList(last - 3, last)));
        found = true;
      }
    }
    return found;
  }
}
