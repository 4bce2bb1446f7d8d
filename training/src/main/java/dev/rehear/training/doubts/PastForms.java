package dev.rehear.training.doubts;

import dev.rehear.training.language.Language;
import dev.rehear.training.language.Sections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Puts words in the past by a language's rules, without knowing which of them are verbs. */
final class PastForms {
  /** An ending would turn a shorter word into another one, as "be" into "bed". */
  private static final int SHORTEST_VERB = 3;

  private record Rule(String ending, String past) {}

  private final List<Rule> rules;
  private final List<String> polite;

  PastForms(Locale locale) {
    Sections sections = Language.of(locale).sections("cues.txt");
    rules =
        sections.words("past forms").stream()
            .map(rule -> rule.split(">", -1))
            .map(parts -> new Rule(parts[0], parts[1]))
            .toList();
    polite = sections.words("polite past forms");
  }

  /** All that the rules make of a word, the likeliest first. Most are no words, and do no harm. */
  Stream<String> of(String word) {
    return rules.stream()
        .filter(rule -> word.length() >= SHORTEST_VERB && word.endsWith(rule.ending))
        .map(rule -> word.substring(0, word.length() - rule.ending.length()) + rule.past)
        .filter(past -> !polite.contains(past));
  }
}
