package dev.rehear.formats.tables;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.formats.io.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Frames typed as {@code book(food=thai; ask_phone)}. Each method throws {@link
 * IllegalArgumentException} with a cause for the user.
 */
public final class FrameText {
  private static final Pattern FRAME = Pattern.compile("([^(){}=;]++)(?:\\((.*)\\))?");
  private static final Pattern CONCEPT =
      Pattern.compile(
          "\\G *+([^=;,\"{}()]*+)(?:= *+(?:\"((?:[^\"]++|\"\")*+)\" *+|([^;,=\"]*+)))?([;,]|$)");

  private FrameText() {}

  /** A goal, with its concepts in parentheses if it has any. */
  public static Frame frame(String text) {
    Matcher frame = FRAME.matcher(text);
    if (!frame.matches()) {
      throw new IllegalArgumentException(
          Messages.quote(text) + " is not a meaning such as book or book(food=thai; ask_phone)");
    }
    return new Frame(
        frame.group(1).strip(), concepts(frame.group(2) == null ? "" : frame.group(2)));
  }

  /** A frame if the text has parentheses, and otherwise a goal, whatever signs it has. */
  public static Frame prompt(String text) {
    return text.indexOf('(') >= 0 ? frame(text) : Frame.of(text);
  }

  /** Concepts with semicolons or commas between them. A value that holds either needs quotes. */
  public static List<Concept> concepts(String text) {
    List<Concept> concepts = new ArrayList<>();
    Matcher concept = CONCEPT.matcher(text);
    boolean afterValueAndComma = false;
    for (int at = 0; at < text.length(); at = concept.end()) {
      // In "food: thai" the colon was meant for an equals sign.
      if (!concept.find() || (concept.group(1).contains(":") && !hasValue(concept))) {
        throw new IllegalArgumentException(
            Messages.quote(text) + " is not a list of concepts such as food=thai; ask_phone");
      }
      String name = concept.group(1).strip();
      String value =
          concept.group(2) != null ? concept.group(2).replace("\"\"", "\"") : concept.group(3);
      if (afterValueAndComma && value == null && name.matches("[^._]+")) {
        throw new IllegalArgumentException(
            Messages.quote(name)
                + " may be a concept or part of a value; put a semicolon before a concept, or"
                + " double quotes around a value");
      }
      if (!name.isEmpty()) {
        concepts.add(new Concept(name, value == null ? "" : value.strip()));
      } else if (value != null) {
        throw new IllegalArgumentException("the value " + Messages.quote(value) + " has no name");
      }
      afterValueAndComma = concept.group(3) != null && concept.group(4).equals(",");
    }
    return concepts;
  }

  private static boolean hasValue(Matcher concept) {
    return concept.group(2) != null || concept.group(3) != null;
  }
}
