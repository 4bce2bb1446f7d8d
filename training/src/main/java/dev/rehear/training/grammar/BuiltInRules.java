package dev.rehear.training.grammar;

import dev.rehear.features.values.grammar.Alphabet;
import dev.rehear.training.cldr.CldrGrammar;
import dev.rehear.training.grammar.Expansion.Reference;
import dev.rehear.training.grammar.Expansion.Token;
import dev.rehear.training.grammar.Jsgf.Rule;
import dev.rehear.training.language.Language;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The rules of a locale's built-in types. They start at the language's {@code types.gram}, where
 * {@code import <dates.*>;} adds all the rules of the {@code dates.gram} beside it. A language
 * without that file gets its rules from CLDR.
 */
final class BuiltInRules {
  private static final String ROOT = "types.gram";

  /** No language has this file: its text is made from CLDR. */
  private static final String CURRENCIES = "currencies.gram";

  private final Locale locale;
  private final List<Rule> rules = new ArrayList<>();

  private BuiltInRules(Locale locale) {
    this.locale = locale;
  }

  static List<Rule> of(Locale locale, boolean preferPast, int firstHour) {
    String root = Language.of(locale).text(ROOT).orElseGet(() -> CldrGrammar.source(locale));
    return new BuiltInRules(locale).collect(root, preferPast, firstHour);
  }

  private List<Rule> collect(String root, boolean preferPast, int firstHour) {
    add(JsgfParser.parse(ROOT, root));
    add(JsgfParser.parse(ROOT, "<FIRST_HOUR> = <NULL> {:" + firstHour + " 60 *};"));
    boolean dayFirst = isDayFirst();
    Map.of(
            "DAY_FIRST", dayFirst,
            "MONTH_FIRST", !dayFirst,
            "PAST", preferPast,
            "FUTURE", !preferPast,
            "USUAL_HOURS", firstHour == Grammars.FIRST_HOUR,
            "OWN_HOURS", firstHour != Grammars.FIRST_HOUR,
            "LOCAL_CURRENCY", Tags.currencyOf(locale).isPresent())
        .forEach(this::addCondition);
    rules.add(new Rule("OTHER", false, new Token(Alphabet.OTHER_WORD), new Place(ROOT, 1)));
    return rules;
  }

  private void add(Jsgf file) {
    rules.addAll(file.rules().values());
    file.references().forEach(use -> addIfRegional(use.name()));
    for (Reference imported : file.imports()) {
      String name = imported.name().replace(".*", ".gram");
      add(
          JsgfParser.parse(
              name,
              name.equals(CURRENCIES)
                  ? CurrencyRules.jsgf(locale)
                  : Language.of(locale).text(name).orElseThrow()));
    }
  }

  /** {@code <IN_GB_IE>} holds in those countries, and {@code <OUTSIDE_GB_IE>} in all others. */
  private void addIfRegional(String name) {
    if (name.matches("(IN|OUTSIDE)(_[A-Z]{2})+")) {
      List<String> parts = List.of(name.split("_", -1));
      boolean named = parts.subList(1, parts.size()).contains(locale.getCountry());
      addCondition(name, named == parts.get(0).equals("IN"));
    }
  }

  private void addCondition(String name, boolean holds) {
    rules.add(new Rule(name, false, holds ? Expansion.NULL : Expansion.VOID, new Place(name, 1)));
  }

  /** The long form shows the order in which people speak; some short forms start with the year. */
  private boolean isDayFirst() {
    String pattern =
        DateTimeFormatterBuilder.getLocalizedDateTimePattern(
            FormatStyle.LONG, null, IsoChronology.INSTANCE, locale);
    return pattern.indexOf('d') < pattern.indexOf('M');
  }
}
