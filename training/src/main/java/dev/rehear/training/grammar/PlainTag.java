package dev.rehear.training.grammar;

import dev.rehear.training.grammar.Expansion.Tag;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A tag that does not calculate, and so is a part of the value. */
final class PlainTag {
  /** A variable or one of its properties: {@code out}, {@code this.$value}, {@code out["size"]}. */
  private static final String TARGET =
      "[A-Za-z_$][\\w$]*+(?:\\.[\\w$]++|\\[\"\\w++\"]|\\['\\w++']){0,9}+";

  /** The names by which interpreters hand a script its result. */
  private static final String RESULT = "(?:(?:out|this)\\b|\\$(?!\\d))";

  /** How grammars for script interpreters give a constant: {@code out = "cheap";}, {@code "a"}. */
  private static final Pattern CONSTANT =
      Pattern.compile(
          "(?:(?="
              + RESULT
              + ")"
              + TARGET
              + " ?= ?|(?=[\"']))(?:\"([^\"\\\\]*+)\"|'([^'\\\\]*+)'|(-?[\\d.]++|true|false)) ?;?");

  /** Many grammars label their values so, for a program that splits the tag itself. */
  private static final Pattern LABELLED =
      Pattern.compile("(?!" + RESULT + ")[\\p{L}_][\\p{L}\\d_-]*+=\\p{L}[\\p{L}\\d_-]*+");

  /** What scripts have and values lack. */
  private static final Pattern SCRIPT =
      Pattern.compile(
          String.join(
              "|",
              "[\\w$\\])] ?[-+*/%|&]?=", // an assignment
              "[A-Za-z_]\\(", // a call
              ";",
              "^(?:\\+\\+|--)\\w|(?:\\.\\w++|out)(?:\\+\\+|--)$",
              "^\\$[A-Za-z_.]", // a variable, and not an amount
              "\\b(?:rules|meta|out|this)(?:\\.[A-Za-z_$]|\\[)",
              "^return [\"'$(]",
              "^!\\{"));

  private PlainTag() {}

  /** What the tag writes, given its text with single spaces; a script is refused. */
  static String value(String text, Tag tag) {
    Matcher constant = CONSTANT.matcher(text);
    if (constant.matches()) {
      return constant.replaceFirst("$1$2$3");
    }
    if (SCRIPT.matcher(text).find() && !LABELLED.matcher(text).matches()) {
      throw tag.place()
          .error(
              "{"
                  + text
                  + "} is a script; write the value itself, as in {cheap} or {out = \"cheap\"}");
    }
    return text;
  }
}
