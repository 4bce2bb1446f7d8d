package dev.rehear.formats;

import dev.rehear.formats.decoders.Columns;
import dev.rehear.formats.io.Lines;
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
    try (NamedInput input = NamedInput.open(file)) {
      Lines lines = new Lines(input);
      while (lines.advance()) {
        if (Columns.peek(lines).equals(DATA)) {
          readArpa(lines, action);
          return;
        }
      }
    }
    try (NamedInput input = NamedInput.open(file)) {
      if (!readSentences(new Lines(input), action)) {
        throw new FormatException(input.name(), "there are no sentences in this file");
      }
    }
  }

  private static void readArpa(Lines lines, Consumer<List<String>> action) throws IOException {
    int announced = 0;
    int found = 0;
    String section = DATA;
    while (!section.equals("\\end\\")) {
      if (!Columns.advance(lines)) {
        throw lines.error("the language model is cut short: \\end\\ is missing");
      }
      String line = lines.text().strip();
      if (line.startsWith("\\")) {
        section = line;
      } else if (section.equals(DATA)) {
        Matcher count = COUNT.matcher(line);
        announced = count.matches() ? Columns.index(count.group(1), lines) : announced;
      } else if (section.equals("\\3-grams:")) {
        readRow(Columns.split(line), lines, action);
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

  private static void readRow(List<String> columns, Lines lines, Consumer<List<String>> action)
      throws FormatException {
    if (columns.size() != 4 && columns.size() != 5) {
      throw lines.error("expected a log probability, three words and perhaps a backoff weight");
    }
    if (Columns.number(columns.get(0), lines) > IMPOSSIBLE) {
      action.accept(List.copyOf(columns.subList(1, 4)));
    }
  }

  private static boolean readSentences(Lines lines, Consumer<List<String>> action)
      throws IOException {
    boolean found = false;
    while (Columns.advance(lines)) {
      String line = lines.text();
      if (line.indexOf('\0') >= 0) {
        throw lines.error("this is a binary file; give the language model in ARPA format");
      }
      List<String> words = new ArrayList<>(Columns.split(line));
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
