package dev.rehear.training.cldr;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A field of a CLDR date or time pattern, with the text on both sides of it.
 *
 * @param letters such as {@code MMMM}
 */
record PatternField(String letters, String before, String after) {
  private static final Pattern PIECE = Pattern.compile("([a-zA-Z])\\1*|'([^']*)'|([^a-zA-Z']+)");

  static List<PatternField> parse(String pattern) {
    List<String> fields = new ArrayList<>();
    List<String> texts = new ArrayList<>(List.of(""));
    Matcher piece = PIECE.matcher(pattern);
    while (piece.find()) {
      if (piece.group(1) != null) {
        fields.add(piece.group());
        texts.add("");
      } else {
        texts.set(fields.size(), texts.get(fields.size()) + piece.group().replace("'", ""));
      }
    }
    List<PatternField> parsed = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      parsed.add(new PatternField(fields.get(i), texts.get(i), texts.get(i + 1)));
    }
    return parsed;
  }

  /** Whether the field's letter is one of these. */
  boolean isAny(String kinds) {
    return kinds.indexOf(letters.charAt(0)) >= 0;
  }
}
