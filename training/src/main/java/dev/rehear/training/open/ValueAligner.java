package dev.rehear.training.open;

import static dev.rehear.features.values.open.OpenText.letters;

import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.near.LetterConfusions;
import dev.rehear.features.values.open.OpenSpelling;
import dev.rehear.training.corpus.Example.Target;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the words of a text that say each of a reference's values, or come nearest to it. */
final class ValueAligner {
  /** How like a value misheard words must be. Less marks more words that are not the value. */
  private static final double NEAR = 0.45;

  private static final double SAME = 1;

  /** The most that a spelling takes, as in "T for Tommy". */
  private static final int WORDS_OF_A_LETTER = 3;

  private final String text;
  private final @Nullable LetterConfusions spelling;
  private final Words words;
  private final List<String> folded;
  private final BitSet taken = new BitSet();
  private final Map<Integer, Found> found = new TreeMap<>();
  private final boolean complete;

  /**
   * A value's place in the text, in chars.
   *
   * @param labels all that these words fill
   * @param exact whether the words are the value's own
   */
  record Found(int start, int end, SortedSet<Integer> labels, boolean exact) {}

  private record Match(int from, int to, double likeness, boolean verbatim) {}

  /**
   * Aligns the longest values first, since "York" may be said both alone and in "New York".
   *
   * @param wordings the ways to say a value exactly
   * @param mayBeNear whether the nearest words will do for a value that is said in none of those
   * @param spelling how to read words that are a spelling, if one of the values may be spelled
   */
  ValueAligner(
      String text,
      List<Target> targets,
      Function<Target, List<String>> wordings,
      Predicate<Target> mayBeNear,
      @Nullable LetterConfusions spelling) {
    this.text = text;
    this.spelling = spelling;
    words = Tokenizer.CURRENT.read(text);
    folded = IntStream.range(0, words.size()).mapToObj(words::text).toList();
    List<Target> waiting = new ArrayList<>(targets);
    waiting.sort(Comparator.comparingInt(target -> -target.value().length()));
    waiting.removeIf(target -> place(target, wordings.apply(target), SAME));
    waiting.removeIf(
        target ->
            share(target)
                || (mayBeNear.test(target) && place(target, List.of(target.value()), NEAR)));
    complete = waiting.isEmpty();
  }

  /** The values that were found, in the order of the text. */
  List<Found> found() {
    return List.copyOf(found.values());
  }

  boolean foundAll() {
    return complete;
  }

  private boolean place(Target target, List<String> wordings, double leastLikeness) {
    Optional<Match> best =
        wordings.stream()
            .flatMap(wording -> matches(wording, leastLikeness).stream())
            .max(Comparator.comparingDouble(Match::likeness).thenComparing(Match::verbatim));
    best.ifPresent(
        match -> {
          taken.set(match.from, match.to);
          found.put(
              match.from,
              new Found(
                  words.textStart(match.from),
                  words.textEnd(match.to - 1),
                  new TreeSet<>(List.of(target.label())),
                  match.likeness == SAME));
        });
    return best.isPresent();
  }

  /** Gives the target the words of another that has the same value. */
  private boolean share(Target target) {
    String letters = letters(target.value());
    Optional<Found> same =
        found.values().stream()
            .filter(other -> letters(text.substring(other.start, other.end)).equals(letters))
            .findFirst();
    same.ifPresent(other -> other.labels.add(target.label()));
    return same.isPresent();
  }

  private List<Match> matches(String value, double leastLikeness) {
    String wanted = letters(value);
    int longest = leastLikeness == SAME ? wanted.length() : 2 * wanted.length();
    int mostWords = spelling == null ? 0 : WORDS_OF_A_LETTER * wanted.length();
    List<Match> matches = new ArrayList<>();
    for (int from = 0; from < folded.size(); from++) {
      String said = "";
      for (int to = from + 1;
          to <= folded.size()
              && !taken.get(to - 1)
              && (said.length() < longest || to - from <= mostWords);
          to++) {
        said = read(from, to);
        double likeness =
            said.equals(wanted) ? SAME : leastLikeness == SAME ? 0 : likeness(said, wanted);
        if (likeness >= leastLikeness) {
          matches.add(new Match(from, to, likeness, text.startsWith(value, words.textStart(from))));
        }
      }
    }
    return matches;
  }

  private String read(int from, int to) {
    Chars letters = new Chars();
    return spelling != null && OpenSpelling.read(words, from, to, spelling, letters)
        ? letters.toString()
        : String.join("", folded.subList(from, to));
  }

  /** Dice's coefficient of two different texts' pairs of letters, which stays under 1. */
  private static double likeness(String said, String wanted) {
    Set<String> shared = pairs(said);
    shared.retainAll(pairs(wanted));
    return 2.0 * shared.size() / (said.length() + wanted.length() + 3);
  }

  private static Set<String> pairs(String letters) {
    String padded = " " + letters + " ";
    return IntStream.range(1, padded.length())
        .mapToObj(i -> padded.substring(i - 1, i + 1))
        .collect(Collectors.toCollection(HashSet::new));
  }
}
