package dev.rehear.training.simulation;

import dev.rehear.Turn;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.training.vectors.Vectors;
import dev.rehear.training.vectors.WordTable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Says a typed example in words that no example has, such as "purse" for "wallet". From a handful
 * of examples alone, a scorer would learn that new words always mean nothing.
 */
public final class Rewordings {
  /** The commonest words of the table are searched: rare synonyms against time. */
  private static final int SEARCHED = 8000;

  /** The cosine from which a word may stand for another. Less changes the meaning more often. */
  private static final float ALIKE = 0.5f;

  private static final int MOST_NEIGHBOURS = 4;

  /** The share of the words with neighbours that are replaced. */
  private static final double REPLACED = 0.5;

  @SuppressWarnings("ArrayRecordComponent")
  private record Word(String text, float[] direction) {}

  private final WordTable table;
  private final List<Word> unused;
  private final Map<String, List<String>> neighbours = new HashMap<>();

  /** In a language without a table, it changes no word. */
  public Rewordings(Locale locale, List<String> sentences) {
    table = WordTable.forLocale(locale).orElse(WordTable.EMPTY);
    Set<String> used =
        sentences.stream()
            .flatMap(sentence -> Tokenizer.CURRENT.split(sentence).stream())
            .collect(Collectors.toSet());
    unused =
        table.texts().stream()
            .filter(piece -> piece.length() > 2 && piece.chars().allMatch(Character::isLetter))
            .limit(SEARCHED)
            .filter(word -> !used.contains(word))
            .map(word -> new Word(word, Vectors.unit(table.vector(word))))
            .toList();
  }

  /** The example's words, some of them replaced. It stays as it is if it could lose a concept. */
  public String of(Turn example, Random random) {
    String sentence = Objects.requireNonNull(example.transcript());
    if (unused.isEmpty() || !spellsItsValues(example)) {
      return sentence;
    }
    Set<String> kept =
        Objects.requireNonNull(example.reference()).concepts().stream()
            .flatMap(concept -> Tokenizer.CURRENT.split(concept.value()).stream())
            .collect(Collectors.toSet());
    return Tokenizer.CURRENT.split(sentence).stream()
        .map(word -> kept.contains(word) ? word : replace(word, random))
        .collect(Collectors.joining(" "));
  }

  private static boolean spellsItsValues(Turn example) {
    List<String> words = Tokenizer.CURRENT.split(Objects.requireNonNull(example.transcript()));
    return Objects.requireNonNull(example.reference()).concepts().stream()
        .allMatch(c -> c.hasValue() && words.containsAll(Tokenizer.CURRENT.split(c.value())));
  }

  private String replace(String word, Random random) {
    List<String> others = neighbours.computeIfAbsent(word, this::neighboursOf);
    return others.isEmpty() || random.nextDouble() > REPLACED
        ? word
        : others.get(random.nextInt(others.size()));
  }

  private List<String> neighboursOf(String word) {
    float[] direction = Vectors.unit(table.vector(word));
    return unused.stream()
        .filter(other -> Vectors.dot(direction, other.direction) >= ALIKE)
        .sorted(Comparator.comparingDouble(other -> -Vectors.dot(direction, other.direction)))
        .limit(MOST_NEIGHBOURS)
        .map(Word::text)
        .toList();
  }
}
