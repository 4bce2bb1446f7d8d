package dev.rehear.training.near;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.near.EditCosts;
import dev.rehear.features.values.near.LetterConfusions;
import dev.rehear.features.values.near.Manner;
import dev.rehear.features.values.near.SpellingWord;
import dev.rehear.features.values.near.SpellingWord.Role;
import dev.rehear.features.values.near.SymbolLattice;
import dev.rehear.features.values.near.Symbols;
import dev.rehear.training.cldr.SpelledNumbers;
import dev.rehear.training.language.Language;
import dev.rehear.training.language.Sections;
import dev.rehear.training.near.Alignment.Edit;
import dev.rehear.training.near.Alignment.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Learns a recognizer's {@link LetterConfusions} from lists whose right value is known. It aligns
 * each value with its list, prices every edit by how often it was needed, and does so again with
 * the new prices. It needs no transcripts, and without examples it gives the language's defaults.
 */
public final class ConfusionLearner {
  private static final int ROUNDS = 2;
  private static final int HYPOTHESES = 3;

  /** The share of a value's gain that edits may use up before the value counts as not heard. */
  private static final double MOST_LOST = 0.8;

  /** A word gets a new meaning once it had it in this many different values. */
  private static final int LEAST_VALUES = 2;

  private static final int LONGEST_MEANING = 3;

  private final Sections spelling;
  private final LetterConfusions defaults;
  private final List<Example> examples = new ArrayList<>();

  private record Example(String text, String phrase, boolean spelledOut, double weight) {}

  /** Starts from what is known of the locale's language, or else from plain edit distance. */
  public ConfusionLearner(Locale locale) {
    Language language = Language.of(locale);
    List<String> numbers = language.hasOwnTypes() ? List.of() : SpelledNumbers.lines(locale);
    spelling = language.spelling().plus("spelling words", numbers);
    defaults = DefaultConfusions.of(spelling);
  }

  /**
   * Adds a list in which the caller gave a value. The words are copied.
   *
   * @param spelled whether the value's type may be spelled out
   */
  public void add(Words words, String value, boolean spelled) {
    String phrase =
        String.join("", Tokenizer.CURRENT.split(value))
            .chars()
            .filter(c -> !spelled || Symbols.isSpelled((char) c))
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    int count =
        phrase.length() > SymbolLattice.LONGEST ? 0 : Math.min(words.hypotheses(), HYPOTHESES);
    for (int h = 0; h < count; h++) {
      String text =
          IntStream.range(words.first(h), words.limit(h))
              .mapToObj(words::text)
              .collect(Collectors.joining(" "));
      boolean spelledOut = spelled && isSpelledOut(phrase, Tokenizer.CURRENT.read(text));
      examples.add(new Example(text, phrase, spelledOut, 1.0 / count));
    }
  }

  /** The confusions that the examples so far show. */
  public LetterConfusions learn() {
    return learn(word -> true);
  }

  /** The same, giving new meanings only to the words that a model may hold in plain text. */
  public LetterConfusions learn(Predicate<String> storable) {
    LetterConfusions confusions = defaults;
    for (int round = 0; round < ROUNDS && !examples.isEmpty(); round++) {
      confusions = improve(confusions, storable);
    }
    return confusions;
  }

  private boolean isSpelledOut(String phrase, Words words) {
    Manner manner = Manner.of(words, 0, words.size(), defaults);
    return manner == Manner.EITHER
        ? cost(phrase, words, true) < cost(phrase, words, false)
        : manner == Manner.SPELLED;
  }

  private int cost(String phrase, Words words, boolean spelledOut) {
    SymbolLattice readings = new SymbolLattice().read(words, 0, words.size(), defaults, spelledOut);
    return Alignment.of(phrase, readings, defaults.costs(spelledOut)).cost();
  }

  private LetterConfusions improve(LetterConfusions confusions, Predicate<String> storable) {
    EditCounts said = new EditCounts();
    EditCounts spelled = new EditCounts();
    Map<String, Map<String, Set<String>>> meanings = new TreeMap<>();
    SymbolLattice readings = new SymbolLattice();
    for (Example example : examples) {
      Words words = Tokenizer.CURRENT.read(example.text());
      readings.read(words, 0, words.size(), confusions, example.spelledOut());
      EditCosts costs = confusions.costs(readings.spelled());
      Alignment alignment = Alignment.of(example.phrase(), readings, costs);
      if (alignment.cost() < MOST_LOST * costs.gain() * example.phrase().length()) {
        (readings.spelled() ? spelled : said).add(alignment, example.phrase(), example.weight());
        if (readings.spelled()) {
          noteMeanings(alignment, readings, words, example.phrase(), meanings);
        }
      }
    }
    meanings.keySet().removeIf(storable.negate());
    return new LetterConfusions(
        Tokenizer.CURRENT,
        said.costs(defaults.costs(false), 0),
        spelled.costs(defaults.costs(true), defaults.costs(true).gain()),
        spellingWords(meanings),
        DefaultConfusions.respellings(spelling));
  }

  /** Notes, by word and by the symbols that it stood for, the phrases in which it did. */
  private static void noteMeanings(
      Alignment alignment,
      SymbolLattice readings,
      Words words,
      String phrase,
      Map<String, Map<String, Set<String>>> meanings) {
    int row = alignment.steps().get(0).row();
    for (Step step : alignment.steps()) {
      if (step.edit() == Edit.READING) {
        int word = readings.from(step.subject());
        if (readings.to(step.subject()) == word + 1 && words.text(word).length() > 1) {
          meanings
              .computeIfAbsent(words.text(word), heard -> new TreeMap<>())
              .computeIfAbsent(phrase.substring(row, step.row()), symbols -> new HashSet<>())
              .add(phrase);
        }
        row = step.row();
      }
    }
  }

  private List<SpellingWord> spellingWords(Map<String, Map<String, Set<String>>> meanings) {
    List<SpellingWord> words = DefaultConfusions.spellingWords(spelling);
    meanings.forEach(
        (heard, phrasesBySymbols) -> {
          int total = phrasesBySymbols.values().stream().mapToInt(Set::size).sum();
          phrasesBySymbols.forEach(
              (symbols, phrases) -> {
                if (phrases.size() >= LEAST_VALUES
                    && symbols.length() <= LONGEST_MEANING
                    && !symbols.equals(heard)) {
                  int cost = EditCounts.costOf((phrases.size() - 1.0) / (total + 1));
                  addCheaper(words, new SpellingWord(heard, Role.SYMBOLS, symbols, cost));
                }
              });
        });
    return words;
  }

  private static void addCheaper(List<SpellingWord> words, SpellingWord learned) {
    for (int i = 0; i < words.size(); i++) {
      SpellingWord known = words.get(i);
      if (known.role() == Role.SYMBOLS
          && known.heard().equals(learned.heard())
          && known.symbols().equals(learned.symbols())) {
        words.set(i, learned.cost() < known.cost() ? learned : known);
        return;
      }
    }
    words.add(learned);
  }
}
