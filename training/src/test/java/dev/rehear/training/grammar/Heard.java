package dev.rehear.training.grammar;

import dev.rehear.Domain;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.values.grammar.Grammar;
import dev.rehear.features.values.grammar.GrammarMatcher;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One call that a matcher made to its sink. */
record Heard(int from, int to, String value, float distance) {
  /** A Wednesday. */
  static final int TODAY = (int) LocalDate.of(2027, 1, 6).toEpochDay();

  static Grammar builtIn(String name, Locale locale) {
    return Grammars.compile(new Domain.Builtin(name, false), locale);
  }

  static Grammar pastDates() {
    return Grammars.compile(new Domain.Builtin("date", true), Locale.UK);
  }

  static Grammar own(String jsgf) {
    return Grammars.compile(new Domain.Grammar("own.gram", jsgf), Locale.UK);
  }

  static List<Heard> in(GrammarMatcher matcher, Grammar grammar, int today, String... hypotheses) {
    List<Heard> heard = new ArrayList<>();
    matcher.find(
        grammar,
        Tokenizer.CURRENT.read(hypotheses),
        today,
        (from, to, value, distance) -> heard.add(new Heard(from, to, value.toString(), distance)));
    return heard;
  }

  static List<Heard> in(Grammar grammar, int today, String... hypotheses) {
    return in(new GrammarMatcher(), grammar, today, hypotheses);
  }

  /** The values, with " or " between rivals and "; " between spans. */
  static String summary(Grammar grammar, int today, String text) {
    StringBuilder summary = new StringBuilder();
    int from = -1;
    for (Heard heard : in(grammar, today, text)) {
      summary.append(from < 0 ? "" : heard.from == from ? " or " : "; ").append(heard.value);
      from = heard.from;
    }
    return summary.toString();
  }
}
