package dev.rehear.training;

import java.text.Normalizer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What counts when two values are compared: letters, marks, figures and symbols, whatever their
 * case or composition. Spaces do not, nor does punctuation unless it changes what is meant.
 */
final class ValueKey {
  private static final Pattern COUNTS =
      Pattern.compile(
          """
          [\\p{L}\\p{M}\\p{N}\\p{Sm}\\p{Sc}\\p{So}%]+
          | (?<=\\p{N}) \\p{P} (?=\\p{N})                          # 1.5, 19:30, 3/4
          | (?<![\\p{L}\\p{N}]) -? [.,]? (?<=[-.,]) (?=\\p{Sc}?\\p{N})  # -5, .5, -$5
          | (?<=\\p{L}) [\\#-] (?![\\p{L}\\p{N}])                  # C sharp, A minus
          """,
          Pattern.COMMENTS);

  /** Every character of an e-mail address counts. */
  private static final Pattern ADDRESS = Pattern.compile("[^\\s@]++@[^\\s@]++");

  private ValueKey() {}

  static boolean same(String one, String other) {
    return one.equals(other) || of(one).equals(of(other));
  }

  static String of(String value) {
    String text = Normalizer.normalize(value, Normalizer.Form.NFC).replace('\u2212', '-');
    StringBuilder kept = new StringBuilder();
    if (!ADDRESS.matcher(text).matches()) {
      COUNTS.matcher(text).results().map(MatchResult::group).forEach(kept::append);
    }
    StringBuilder key = new StringBuilder();
    (kept.isEmpty() ? text : kept)
        .codePoints()
        .forEach(c -> key.appendCodePoint(Character.toLowerCase(Character.toUpperCase(c))));
    return key.toString();
  }
}
