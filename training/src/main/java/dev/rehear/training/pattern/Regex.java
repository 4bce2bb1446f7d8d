package dev.rehear.training.pattern;

import java.util.List;

/** A parsed regular expression, or a part of one. */
sealed interface Regex {
  /** One character, by the text that {@link java.util.regex.Pattern} matches it with. */
  record Atom(String text) implements Regex {}

  record Sequence(List<Regex> items) implements Regex {}

  record Choice(List<Regex> alternatives) implements Regex {}

  record Repeat(Regex body, int least, int most) implements Regex {}
}
