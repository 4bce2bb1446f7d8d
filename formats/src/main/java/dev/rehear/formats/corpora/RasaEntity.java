package dev.rehear.formats.corpora;

import dev.rehear.Domain;
import dev.rehear.formats.io.Messages;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * All that Rasa's data says about one entity, and the type that this makes it. Rasa finds values
 * that no example has, so no entity becomes a closed list.
 *
 * @param values those of its lookup and its examples
 * @param lookup those of its lookup
 * @param synonyms by value
 */
record RasaEntity(
    String name,
    List<String> values,
    Set<String> lookup,
    Map<String, List<String>> synonyms,
    List<String> regexes) {
  private static final String NUMBER_WORD =
      "(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
          + "|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
          + "|hundred|thousand|million)";
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)(?:0|[1-9]\\d{0,5})(?:\\.\\d{1,6})?|(?:" + NUMBER_WORD + "\\b[ -]?){1,9}");
  private static final Pattern QUANTITY = Pattern.compile("(?i)\\d|\\b" + NUMBER_WORD + "\\b");

  /** Letters, figures and classes of them, each perhaps repeated a bounded number of times. */
  private static final Pattern CODE =
      Pattern.compile(
          "(?:(?:[A-Z0-9]|\\\\d|\\[(?:A-Z|a-z|0-9|1-9|\\\\d|[A-Z0-9](?!-)){1,30}])"
              + "(?:\\{[1-9]\\d?(?:,[1-9]\\d?)?}|\\?)?){1,12}");

  /** Parts of varying length in a code. More would admit odder codes, and be slow to try. */
  private static final int MOST_RANGES = 3;

  static boolean areNumbers(List<String> values) {
    return !values.isEmpty() && values.stream().allMatch(NUMBER.asMatchPredicate());
  }

  /** The entity's type. {@code notes} hears of each choice that is not plain, and each loss. */
  Domain.Type type(Consumer<String> notes) {
    String entity = "the entity " + Messages.quote(name);
    List<String> codes = regexes.stream().map(RasaEntity::withoutAnchors).toList();
    if (lookup.isEmpty() && synonyms.isEmpty() && isCode(codes)) {
      notes.accept("took " + entity + " as a code with the pattern of its regex");
      return new Domain.Pattern(String.join("|", codes));
    }
    if (!regexes.isEmpty()) {
      notes.accept(
          "left out the regex "
              + Messages.quote(name)
              + ": it is no plain pattern of letters and figures that all its values fit");
    }
    if (lookup.isEmpty() && areNumbers(values)) {
      notes.accept("took " + entity + " as the built-in type number");
      return number();
    }
    // A listed amount, date or code would stand in for all those that sound like it.
    boolean counts = 2 * values.stream().filter(QUANTITY.asPredicate()).count() >= values.size();
    List<String> listed =
        values.stream()
            .filter(value -> isVocabulary(value) || !(counts || QUANTITY.matcher(value).find()))
            .toList();
    if (counts && listed.size() < values.size()) {
      notes.accept(
          "left "
              + entity
              + " open, without its examples' values; for amounts, dates or codes in one spelling,"
              + " make it a built-in type or a pattern");
    }
    return new Domain.Listed(listed, synonyms, false, true);
  }

  private boolean isVocabulary(String value) {
    return lookup.contains(value) || synonyms.containsKey(value);
  }

  private static String withoutAnchors(String regex) {
    return regex.replaceFirst("^(\\^|\\\\b)", "").replaceFirst("(\\$|\\\\b)$", "");
  }

  private boolean isCode(List<String> codes) {
    if (codes.isEmpty() || !codes.stream().allMatch(CODE.asMatchPredicate())) {
      return false;
    }
    if (codes.stream().anyMatch(code -> code.replaceAll("[^,?]", "").length() > MOST_RANGES)) {
      return false;
    }
    try {
      Pattern any = Pattern.compile(String.join("|", codes), Pattern.CASE_INSENSITIVE);
      return values.stream().allMatch(any.asMatchPredicate());
    } catch (IllegalArgumentException backwardRange) {
      return false;
    }
  }

  /** The built-in number, within a grammar if other phrases stand for some numbers. */
  private Domain.Type number() {
    StringJoiner rule =
        new StringJoiner("\n  | ", "import <rehear.number>;\npublic <value> = ", ";\n");
    rule.add("<number>");
    boolean any = false;
    for (Map.Entry<String, List<String>> value : synonyms.entrySet()) {
      for (String phrase : value.getValue()) {
        if (!NUMBER.matcher(phrase).matches()) {
          String quoted = phrase.replace("\\", "\\\\").replace("\"", "\\\"");
          rule.add("\"" + quoted + "\" {" + value.getKey() + "}");
          any = true;
        }
      }
    }
    return any ? new Domain.Grammar(name, rule.toString()) : new Domain.Builtin("number", false);
  }
}
