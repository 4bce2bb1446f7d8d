package dev.rehear.training.cldr;

import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.util.ULocale;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** A language's cardinals or its ordinals as ICU spells them, in every gender and case. */
final class Numerals {
  private final Phrasing phrasing;
  private final RuleBasedNumberFormat format;
  private final List<String> ruleSets;
  private final Map<Long, Set<String>> forms = new HashMap<>();
  private boolean compounds;

  Numerals(Phrasing phrasing, RuleBasedNumberFormat format, boolean ordinal) {
    this.phrasing = phrasing;
    this.format = format;
    ruleSets =
        Arrays.stream(format.getRuleSetNames())
            .filter(name -> isOwn(format, phrasing.locale()))
            .filter(name -> name.contains("ordinal") == ordinal && !name.contains("year"))
            .toList();
  }

  /** False if ICU has no rules for the language, and has taken another's. */
  static boolean isOwn(RuleBasedNumberFormat format, ULocale locale) {
    String language = format.getLocale(ULocale.ACTUAL_LOCALE).getLanguage();
    return !language.isEmpty() && language.equals(locale.getLanguage());
  }

  boolean exist() {
    return !of(1).isEmpty();
  }

  List<String> ruleSets() {
    return ruleSets;
  }

  /** The phrases for a number. A caller adds those that it finds only inside larger numbers. */
  Set<String> of(long number) {
    return forms.computeIfAbsent(number, n -> spell(ruleSet -> format.format(n, ruleSet)));
  }

  Set<String> ofFraction(double number) {
    return spell(ruleSet -> format.format(number, ruleSet));
  }

  /** The phrase of one rule set; it may hold figures. */
  String of(long number, String ruleSet) {
    return phrasing.phrase(format.format(number, ruleSet));
  }

  /** Whether any phrase so far had words that are written as one. */
  boolean hasCompounds() {
    return compounds;
  }

  void noteCompound() {
    compounds = true;
  }

  /** What follows the longest of the starts that the phrase has, as whole words. */
  static Optional<String> after(Collection<String> starts, String phrase) {
    return starts.stream()
        .filter(start -> phrase.startsWith(start + " "))
        .max(Comparator.comparingInt(String::length))
        .map(start -> phrase.substring(start.length() + 1));
  }

  /** What precedes the longest of the ends that the phrase has, as whole words. */
  static Optional<String> before(Collection<String> ends, String phrase) {
    return beforeLetters(ends.stream().map(end -> " " + end).toList(), phrase);
  }

  /** The same, where the end may start inside a word. */
  static Optional<String> beforeLetters(Collection<String> ends, String phrase) {
    return ends.stream()
        .filter(end -> phrase.endsWith(end) && phrase.length() > end.length())
        .max(Comparator.comparingInt(String::length))
        .map(end -> phrase.substring(0, phrase.length() - end.length()).strip());
  }

  private Set<String> spell(Function<String, String> byRuleSet) {
    Set<String> phrases = new TreeSet<>();
    for (String ruleSet : ruleSets) {
      String text = byRuleSet.apply(ruleSet);
      // Past the end of its words, a rule set writes figures.
      if (text.codePoints().noneMatch(Character::isDigit)) {
        compounds |= text.indexOf(Phrasing.SOFT_HYPHEN) >= 0;
        phrases.add(phrasing.phrase(text));
      }
    }
    phrases.remove("");
    return phrases;
  }
}
