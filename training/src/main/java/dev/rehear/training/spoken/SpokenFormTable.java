package dev.rehear.training.spoken;

import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.util.ULocale;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.values.spoken.SpokenForms;
import dev.rehear.features.values.spoken.SpokenForms.Pair;
import dev.rehear.training.language.Language;
import dev.rehear.training.language.Sections;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Makes a model's {@link SpokenForms} from CLDR's numbers and the language's abbreviations. */
public final class SpokenFormTable {
  /**
   * Every list gets the numbers up to here, since more values may come at run time. Longer ones are
   * said in such pieces, as in "nineteen eighty four", unless the domain's own lists hold them.
   */
  private static final int COMMON_NUMBERS = 100;

  /** How many of the lists' larger numbers are spelled out: coverage against the model's size. */
  private static final int LISTED_NUMBERS = 1000;

  private static final Pattern RANGE = Pattern.compile("\\b([1-9]\\d{0,5})[-–]([1-9]\\d{0,5})\\b");

  private final Set<Pair> pairs = new LinkedHashSet<>();
  private final RuleBasedNumberFormat spelled;
  private final RuleBasedNumberFormat ordinalFigures;

  private SpokenFormTable(Locale locale) {
    spelled = new RuleBasedNumberFormat(locale, RuleBasedNumberFormat.SPELLOUT);
    ordinalFigures = new RuleBasedNumberFormat(locale, RuleBasedNumberFormat.ORDINAL);
  }

  /** The forms for a domain, given the phrases of its lists. */
  public static SpokenForms of(Locale locale, Stream<String> phrases) {
    SpokenFormTable table = new SpokenFormTable(locale);
    Sections file = Language.of(locale).sections("spoken.txt");
    List<String> figured = phrases.filter(p -> p.chars().anyMatch(Character::isDigit)).toList();
    // For a language that it cannot spell, ICU would answer in another.
    if (table.spelled.getLocale(ULocale.ACTUAL_LOCALE).getLanguage().equals(locale.getLanguage())) {
      LongStream.rangeClosed(0, COMMON_NUMBERS).forEach(table::addCommon);
      LongStream.rangeClosed(2, 10).forEach(hundreds -> table.addCardinal(100 * hundreds));
      numbersIn(figured).forEach(table::addCardinal);
      rangesIn(figured).forEach(range -> table.addRange(range, file.words("within a range")));
    }
    for (List<String> alike : file.fields("alike")) {
      for (String other : alike.subList(1, alike.size())) {
        table.addBothWays(other, alike.get(0));
      }
    }
    return new SpokenForms(Tokenizer.CURRENT, List.copyOf(table.pairs));
  }

  private static LongStream numbersIn(List<String> phrases) {
    return phrases.stream()
        .flatMap(phrase -> Tokenizer.CURRENT.split(phrase).stream())
        .filter(word -> word.matches("[1-9]\\d{2,5}"))
        .mapToLong(Long::parseLong)
        .distinct()
        .limit(LISTED_NUMBERS);
  }

  private static Stream<MatchResult> rangesIn(List<String> phrases) {
    return phrases.stream().flatMap(text -> RANGE.matcher(text).results()).limit(LISTED_NUMBERS);
  }

  /** "18 to 25" for 18-25, and "seven eleven" for 7-11. */
  private void addRange(MatchResult range, List<String> links) {
    for (String first : sayings(range.group(1))) {
      for (String last : sayings(range.group(2))) {
        pairs.add(new Pair(first + " " + last, range.group()));
        links.forEach(link -> pairs.add(new Pair(first + " " + link + " " + last, range.group())));
      }
    }
  }

  private List<String> sayings(String figures) {
    return List.of(figures, spelled.format(Long.parseLong(figures)));
  }

  private void addCommon(long number) {
    spellings(number, "%spellout-(numbering|cardinal)(?!.*year).*")
        .forEach(words -> addBothWays(words, Long.toString(number)));
    String ordinal = ordinalFigures.format(number);
    // German's "3." is the word "3" once its point is dropped.
    if (number > 0 && ordinal.chars().anyMatch(Character::isLetter)) {
      spellings(number, "%spellout-ordinal.*").forEach(words -> addBothWays(words, ordinal));
    }
  }

  private void addCardinal(long number) {
    spellings(number, "%spellout-numbering.*")
        .forEach(words -> pairs.add(new Pair(words, Long.toString(number))));
  }

  private Stream<String> spellings(long number, String ruleSets) {
    return Arrays.stream(spelled.getRuleSetNames())
        .filter(name -> name.matches(ruleSets))
        .map(name -> spelled.format(number, name));
  }

  private void addBothWays(String one, String other) {
    pairs.add(new Pair(one, other));
    pairs.add(new Pair(other, one));
  }
}
