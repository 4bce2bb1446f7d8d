package dev.rehear.training.cldr;

import dev.rehear.Domain;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.values.grammar.GrammarMatcher;
import dev.rehear.training.grammar.Grammars;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads text with a locale's built-in types. */
record Reader(Locale locale) {
  /** A Wednesday. */
  private static final int TODAY = (int) LocalDate.of(2027, 1, 6).toEpochDay();

  /** The likeliest value of each span, with "; " between. The type "birth" is a past date. */
  String best(String type, String text) {
    boolean past = type.equals("birth");
    List<String> values = new ArrayList<>();
    int[] lastStart = {-1};
    new GrammarMatcher()
        .find(
            Grammars.compile(new Domain.Builtin(past ? "date" : type, past), locale),
            Tokenizer.CURRENT.read(text),
            TODAY,
            (from, to, value, distance) -> {
              if (from != lastStart[0]) {
                values.add(value.toString());
              }
              lastStart[0] = from;
            });
    return String.join("; ", values);
  }
}
