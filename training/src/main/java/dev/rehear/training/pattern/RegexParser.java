package dev.rehear.training.pattern;

import dev.rehear.training.pattern.Regex.Atom;
import dev.rehear.training.pattern.Regex.Choice;
import dev.rehear.training.pattern.Regex.Repeat;
import dev.rehear.training.pattern.Regex.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Parses the structure of a regular expression, and leaves its character classes to the JDK. */
final class RegexParser {
  /** What {@code *} and {@code +} allow. An IBAN, the longest code in common use, has 34. */
  private static final int MOST_REPEATS = 40;

  private static final int LONGEST = 2000;

  /** A code is matched whole and in any case, so these say nothing. */
  private static final Pattern IGNORED = Pattern.compile("[\\^$]|\\\\[bAZz]|\\(\\?i\\)");

  private static final Pattern GROUP = Pattern.compile("\\((?:\\?i?:|\\?<\\w+>|(?!\\?))");
  private static final Pattern REPEAT = Pattern.compile("(?:([?*+])|\\{(\\d+)(,(\\d*))?})[?+]?");
  private static final Pattern ATOM =
      Pattern.compile(
          "\\[(?:\\\\.|\\[[^\\]]*+]|[^\\]])++]|\\\\[pP](?:\\{\\w+}|\\w)|\\\\[dDwWsS]|\\\\\\W|[^\\\\(]");

  private final String text;
  private int at;

  private RegexParser(String text) {
    this.text = text;
  }

  /**
   * Parses an expression in Java's syntax.
   *
   * @throws IllegalArgumentException with the cause, if it is none or uses what no code needs
   */
  static Regex parse(String text) {
    if (text.length() > LONGEST) {
      throw new IllegalArgumentException("it is longer than " + LONGEST + " characters");
    }
    try {
      Pattern.compile(text);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException("it is no regular expression: " + e.getDescription(), e);
    }
    return new RegexParser(text).choice();
  }

  private Regex choice() {
    List<Regex> alternatives = new ArrayList<>(List.of(sequence()));
    while (text.startsWith("|", at)) {
      at++;
      alternatives.add(sequence());
    }
    return new Choice(alternatives);
  }

  private Regex sequence() {
    List<Regex> items = new ArrayList<>();
    while (at < text.length() && text.charAt(at) != '|' && text.charAt(at) != ')') {
      if (!skip(IGNORED)) {
        items.add(repeated(item()));
      }
    }
    return new Sequence(items);
  }

  private Regex item() {
    int start = at;
    if (skip(GROUP)) {
      Regex inside = choice();
      at++;
      return inside;
    }
    if (!skip(ATOM) || !standsAlone(text.substring(start, at))) {
      throw new IllegalArgumentException(
          "'"
              + text.substring(start, Math.min(text.length(), start + 3))
              + "' cannot be used; write the code with characters, classes, groups and repeats");
    }
    return new Atom(text.substring(start, at));
  }

  /** False for a repeat of nothing, and for the start of a class that is nested too deeply. */
  private static boolean standsAlone(String atom) {
    try {
      Pattern.compile(atom);
      return true;
    } catch (PatternSyntaxException e) {
      return false;
    }
  }

  private Regex repeated(Regex body) {
    Matcher repeat = REPEAT.matcher(text).region(at, text.length());
    if (!repeat.lookingAt()) {
      return body;
    }
    at = repeat.end();
    String sign = repeat.group(1);
    if (sign != null) {
      return new Repeat(body, sign.equals("+") ? 1 : 0, sign.equals("?") ? 1 : MOST_REPEATS);
    }
    int least = Integer.parseInt(repeat.group(2));
    String most = repeat.group(3) == null ? repeat.group(2) : repeat.group(4);
    return new Repeat(
        body, least, most.isEmpty() ? Math.max(least, MOST_REPEATS) : Integer.parseInt(most));
  }

  private boolean skip(Pattern pattern) {
    Matcher matcher = pattern.matcher(text).region(at, text.length());
    boolean present = matcher.lookingAt();
    at = present ? matcher.end() : at;
    return present;
  }
}
