package dev.rehear.bench.data;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.formats.ImportedCorpus;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A made-up corpus of any number of goals and listed values, for seeing how time grows with them.
 * Each turn says a goal's own word and a two-word name. Its ten hypotheses mishear some letters.
 */
public final class Synthetic {
  private static final String CONSONANTS = "bcdfghjklmnprstvwz";
  private static final String VOWELS = "aeiou";
  private static final String NAME = "name";
  private static final List<String> OPENINGS = List.of("please", "can you", "i want to", "now");
  private static final int HYPOTHESES = 10;
  private static final int TURNS_IN_CALL = 8;

  private final Random random = new Random(1);
  private final List<String> goals;
  private final List<String> names;

  private Synthetic(int goalCount, int valueCount) {
    goals = Stream.generate(this::word).distinct().limit(goalCount).toList();
    names = Stream.generate(() -> word() + " " + word()).distinct().limit(valueCount).toList();
  }

  /** A corpus with so many turns in each of its parts {@code train} and {@code dev}. */
  public static ImportedCorpus corpus(int goals, int values, int turns) {
    Synthetic maker = new Synthetic(goals, values);
    Domain.Type type = new Domain.Listed(maker.names, Map.of(), false);
    return new ImportedCorpus(
        new Domain(Locale.US, Map.of(NAME, type), Map.of(NAME, NAME)),
        Map.of("train", maker.turns(turns), "dev", maker.turns(turns)),
        List.of());
  }

  /** So many different names of two words. */
  public static List<String> names(int count) {
    return new Synthetic(1, count).names;
  }

  private List<Turn> turns(int count) {
    return IntStream.range(0, count).mapToObj(this::turn).toList();
  }

  private Turn turn(int number) {
    String goal = pick(goals);
    String name = pick(names);
    String opening = pick(OPENINGS);
    List<Hypothesis> nbest = new ArrayList<>();
    double score = 0;
    for (int rank = 0; rank < HYPOTHESES; rank++) {
      String heard = misheard(goal + " " + name, rank == 0 ? 0.05 : 0.15);
      nbest.add(new Hypothesis(opening + " " + heard, score));
      score -= random.nextDouble();
    }
    return Turn.builder()
        .dialogue("call " + number / TURNS_IN_CALL)
        .prompt(Frame.of("ask"))
        .nbest(nbest)
        .transcript(opening + " " + goal + " " + name)
        .reference(Frame.of(goal, new Concept(NAME, name)))
        .build();
  }

  private String misheard(String text, double rate) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      if (VOWELS.indexOf(letters[i]) >= 0 && random.nextDouble() < rate) {
        letters[i] = pick(VOWELS);
      }
    }
    return new String(letters);
  }

  private String word() {
    StringBuilder word = new StringBuilder();
    for (int syllables = 2 + random.nextInt(2); syllables > 0; syllables--) {
      word.append(pick(CONSONANTS)).append(pick(VOWELS));
    }
    return word.append(pick(CONSONANTS)).toString();
  }

  private char pick(String letters) {
    return letters.charAt(random.nextInt(letters.length()));
  }

  private String pick(List<String> items) {
    return items.get(random.nextInt(items.size()));
  }
}
