package dev.rehear.training.cldr;

import dev.rehear.training.language.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The built-in types of a language that has no whole grammar of its own: a template without words,
 * CLDR's words, and what the language's folder adds.
 */
public final class CldrGrammar {
  /** The folder of what holds for every language, under the code for "multiple languages". */
  private static final Language COMMON = new Language("mul");

  private static final String ADDITIONS = "additions.gram";

  private CldrGrammar() {}

  /** The types as one JSGF grammar. */
  public static String source(Locale locale) {
    Phrasing phrasing = new Phrasing(locale);
    Rules rules = new Rules();
    rules.addAll(COMMON.text("template.gram").orElseThrow());
    new NumberRules(phrasing, new NumberSystem(phrasing), rules).addAll();
    new DateRules(phrasing, rules).addAll();
    new TimeRules(phrasing, rules).addAll();
    new UnitRules(phrasing, rules).addAll();
    new CurrencyRules(phrasing, rules).addAll();
    Language.of(locale).text(ADDITIONS).ifPresent(rules::addAll);
    return rules.toJsgf();
  }

  /** What a built-in type cannot read in the language, each as a phrase for the user. */
  public static List<String> gaps(String type, Locale locale) {
    Phrasing phrasing = new Phrasing(locale);
    NumberSystem numbers = new NumberSystem(phrasing);
    Rules unused = new Rules();
    boolean bare = Language.of(locale).text(ADDITIONS).isEmpty();
    List<String> gaps = new ArrayList<>();
    addIf(!numbers.cardinals().exist(), "numbers in words", gaps);
    switch (type) {
      case "ordinal" -> addIf(!numbers.ordinals().exist(), "ordinals in words", gaps);
      case "date" -> {
        DateRules dates = new DateRules(phrasing, unused);
        addIf(!numbers.ordinals().exist(), "ordinals in words", gaps);
        addIf(!dates.hasMonths(), "the names of months", gaps);
        addIf(!dates.hasRelativeDays(), "days such as 'tomorrow'", gaps);
      }
      case "time" -> addIf(bare, "times such as 'half past seven'", gaps);
      case "duration" -> {
        addIf(!new UnitRules(phrasing, unused).hasUnits(), "the names of units", gaps);
        addIf(bare, "fractions such as 'half an hour'", gaps);
      }
      case "money" -> {
        addIf(!new CurrencyRules(phrasing, unused).hasNames(), "the names of currencies", gaps);
        addIf(bare, "the names of coins", gaps);
      }
      case "email" -> addIf(bare, "the words for its signs", gaps);
      default -> {}
    }
    return gaps;
  }

  private static void addIf(boolean lacking, String gap, List<String> gaps) {
    if (lacking) {
      gaps.add(gap);
    }
  }
}
