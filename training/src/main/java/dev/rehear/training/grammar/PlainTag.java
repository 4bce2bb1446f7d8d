package dev.rehear.training.grammar;

import dev.rehear.training.grammar.Expansion.Tag;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A tag that does not calculate, and so is a part of the value. */
final class PlainTag {
  /** How grammars written for script interpreters give a constant: {@code out = "cheap";}. */
  private static final Pattern ASSIGNMENT =
      Pattern.compile("(?:out|\\$|this\\.\\$value) ?= ?(?:\"([^\"]*)\"|'([^']*)'|(-?[\\d.]+)) ?;?");

  private static final Pattern SCRIPT =
      Pattern.compile("^(?:out|\\$|this\\.\\$value)(?:\\.\\w+)? ?\\+?=|\\brules\\.\\w");

  private PlainTag() {}

  /** What the tag writes, given its text with single spaces; a script is refused. */
  static String value(String text, Tag tag) {
    Matcher assignment = ASSIGNMENT.matcher(text);
    if (assignment.matches()) {
      return assignment.replaceFirst("$1$2$3");
    }
    if (SCRIPT.matcher(text).find()) {
      throw tag.place().error("{" + text + "} is a script; write the value itself, as in {cheap}");
    }
    return text;
  }
}
