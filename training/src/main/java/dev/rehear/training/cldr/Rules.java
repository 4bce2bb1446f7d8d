package dev.rehear.training.cldr;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A JSGF grammar in the making. A rule that is given again gains alternatives. */
final class Rules {
  private static final Pattern COMMENT = Pattern.compile("//.*");
  private static final Pattern RULE = Pattern.compile("(public )?<(\\w+)> =([^;]*);");

  private final Map<String, Set<String>> alternatives = new LinkedHashMap<>();
  private final Set<String> exported = new LinkedHashSet<>();

  /** Adds the rules of a grammar that has only line comments, and no semicolon in a token. */
  void addAll(String jsgf) {
    Matcher rule = RULE.matcher(COMMENT.matcher(jsgf).replaceAll(""));
    while (rule.find()) {
      add(rule.group(2), rule.group(3).strip());
      if (rule.group(1) != null) {
        exported.add(rule.group(2));
      }
    }
  }

  void add(String rule, String alternative) {
    alternatives.computeIfAbsent(rule, any -> new LinkedHashSet<>()).add(alternative);
  }

  /** Adds phrases that each do the same; {@code tag} may be empty. */
  void add(String rule, Collection<String> phrases, String tag) {
    add(rule, anyOf(phrases) + (tag.isEmpty() ? "" : " {:" + tag + "}"));
  }

  /** Makes a rule match no words if the condition holds, and nothing at all if not. */
  void addCondition(String rule, boolean holds) {
    add(rule, holds ? "<NULL>" : "<VOID>");
  }

  /** An expansion for any one of the phrases that is not empty. */
  static String anyOf(Collection<String> phrases) {
    String choice =
        phrases.stream()
            .filter(phrase -> !phrase.isEmpty())
            .distinct()
            .sorted()
            .map(Rules::tokens)
            .collect(joining(" | "));
    return choice.isEmpty() ? "<VOID>" : "(" + choice + ")";
  }

  /** An expansion for a phrase, which may be empty. */
  static String tokens(String phrase) {
    return phrase.isEmpty() ? "<NULL>" : '"' + phrase.replace(" ", "\" \"") + '"';
  }

  String toJsgf() {
    StringBuilder text = new StringBuilder("#JSGF V1.0;\ngrammar rehear;\n");
    alternatives.forEach(
        (rule, bodies) ->
            text.append(exported.contains(rule) ? "public <" : "<")
                .append(rule)
                .append("> = ")
                .append(String.join("\n  | ", bodies))
                .append(";\n"));
    return text.toString();
  }
}
