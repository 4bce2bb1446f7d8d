package dev.rehear.vectors.fitting;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rehear.features.text.Tokenizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Short English sentences: WordNet's definitions and examples, and the sayings of fortunes. */
final class Prose {
  /** Callers seldom say more, and longer sentences take longer to encode. */
  private static final int MOST_WORDS = 16;

  private static final Pattern QUOTED = Pattern.compile("\"([^\"]+)\"");
  private static final Pattern SENTENCE_BREAK = Pattern.compile("(?<=[.?!])[\"\\s]+");
  private static final Pattern PLAIN = Pattern.compile("[\\w ,.?!'$%&:;()-]+");

  private Prose() {}

  /** The sentences in order, without their closing marks, which a recognizer may not write. */
  static List<String> read(Path wordNet, Path fortunes) throws IOException {
    List<String> sentences = new ArrayList<>();
    for (String part : List.of("noun", "verb", "adj", "adv")) {
      for (String line : Files.readAllLines(wordNet.resolve("data." + part), ISO_8859_1)) {
        if (!line.startsWith(" ")) {
          addGloss(line.substring(line.indexOf('|') + 1), sentences);
        }
      }
    }
    try (Stream<Path> files = Files.list(fortunes)) {
      for (Path file : files.filter(f -> !f.getFileName().toString().contains(".")).toList()) {
        for (String saying : Files.readString(file, ISO_8859_1).split("\n%\n", -1)) {
          addSaying(saying, sentences);
        }
      }
    }
    return sentences.stream()
        .filter(PLAIN.asMatchPredicate())
        .filter(Prose::isShort)
        .map(sentence -> sentence.replaceAll("[.?!]+$", ""))
        .distinct()
        .sorted()
        .toList();
  }

  private static void addGloss(String gloss, List<String> sentences) {
    QUOTED.matcher(gloss).results().forEach(example -> sentences.add(example.group(1)));
    Stream.of(gloss.split("\"", -1)[0].split(";", -1)).map(String::strip).forEach(sentences::add);
  }

  private static void addSaying(String saying, List<String> sentences) {
    String withoutAuthor =
        saying.lines().filter(l -> !l.strip().startsWith("--")).collect(Collectors.joining(" "));
    SENTENCE_BREAK
        .splitAsStream(withoutAuthor.replaceAll("\\s+", " "))
        .forEach(sentence -> sentences.add(sentence.replaceAll("^[ \"]+|[ \"]+$", "")));
  }

  private static boolean isShort(String sentence) {
    int words = Tokenizer.CURRENT.read(sentence).size();
    return words > 1 && words <= MOST_WORDS;
  }
}
