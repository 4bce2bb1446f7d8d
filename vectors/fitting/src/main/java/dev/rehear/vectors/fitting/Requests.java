package dev.rehear.vectors.fitting;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.collections.api.bag.Bag;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.api.factory.Bags;

/** Makes up requests, by filling the patterns of requests.txt with words of the right kind. */
final class Requests {
  private static final Pattern CHOICE = Pattern.compile("\\(([^()]*)\\)");
  private static final Pattern SYMBOL = Pattern.compile("[A-HJ-Z]");
  private static final Pattern DEFINITION = Pattern.compile("([A-Z]) = (.*)");

  /** Common words are drawn oftener, up to this count; beyond it they would crowd out the rest. */
  private static final int COMMON = 200;

  private static final double FAVOUR_FOR_COMMON = 0.7;

  private final Random random = new Random(1);
  private final List<String> patterns = new ArrayList<>();
  private final Map<String, List<String>> choices = new HashMap<>();

  /** For each word, how much it is used as each part of speech. */
  private final Map<String, MutableBag<String>> uses = new HashMap<>();

  Requests(Path wordNet, List<String> words, Bag<String> counts) throws IOException {
    for (String part : List.of("noun", "verb", "adj")) {
      readIndex(wordNet.resolve("index." + part), part);
    }
    Map<String, Predicate<String>> kinds =
        Map.of(
            "N", word -> is(word, "noun"),
            "V", word -> is(word, "verb"),
            "A", word -> is(word, "adj"),
            "S", word -> isInflected(word, "s", "noun"),
            "D", word -> isInflected(word, "ed", "verb"),
            "G", word -> isInflected(word, "ing", "verb"));
    kinds.forEach((symbol, kind) -> choices.put(symbol, urn(words.stream().filter(kind), counts)));
    try (InputStream in = Requests.class.getResourceAsStream("requests.txt")) {
      new String(Objects.requireNonNull(in).readAllBytes(), UTF_8).lines().forEach(this::readLine);
    }
  }

  String next() {
    return expand(draw(patterns));
  }

  private void readLine(String line) {
    Matcher definition = DEFINITION.matcher(line);
    if (definition.matches()) {
      choices.put(definition.group(1), alternatives(definition.group(2)));
    } else if (!line.startsWith("#")) {
      patterns.add(line);
    }
  }

  /** A line has a word, its part, its senses, a counted list, its senses again and those in use. */
  private void readIndex(Path index, String part) throws IOException {
    for (String line : Files.readAllLines(index, ISO_8859_1)) {
      if (!line.startsWith(" ")) {
        String[] fields = line.split(" ", -1);
        int inUse = Integer.parseInt(fields[5 + Integer.parseInt(fields[3])]);
        uses.computeIfAbsent(fields[0], word -> Bags.mutable.empty())
            .addOccurrences(part, Integer.parseInt(fields[2]) + 2 * inUse);
      }
    }
  }

  private boolean is(String word, String part) {
    Bag<String> parts = uses.get(word);
    return word.length() > 2 && parts != null && 3 * parts.occurrencesOf(part) >= parts.size();
  }

  private boolean isInflected(String word, String ending, String part) {
    if (!word.endsWith(ending) || word.length() < ending.length() + 3) {
      return false;
    }
    String stem = word.substring(0, word.length() - ending.length());
    String shorter = stem.substring(0, stem.length() - 1);
    boolean doubled = shorter.endsWith(stem.substring(shorter.length()));
    return Stream.of(stem, stem + "e", shorter + (doubled ? "" : "y")).anyMatch(s -> is(s, part));
  }

  private static List<String> urn(Stream<String> words, Bag<String> counts) {
    List<String> urn = new ArrayList<>();
    for (String word : words.toList()) {
      int count = Math.min(counts.occurrencesOf(word), COMMON) + 2;
      urn.addAll(Collections.nCopies((int) StrictMath.pow(count, FAVOUR_FOR_COMMON), word));
    }
    return urn;
  }

  private String expand(String pattern) {
    String chosen = CHOICE.matcher(pattern).replaceAll(m -> draw(alternatives(m.group(1))));
    return SYMBOL
        .matcher(chosen)
        .replaceAll(m -> expand(draw(Objects.requireNonNull(choices.get(m.group())))));
  }

  private static List<String> alternatives(String text) {
    return List.of(text.split("\\|", -1));
  }

  private String draw(List<String> from) {
    return from.get(random.nextInt(from.size()));
  }
}
