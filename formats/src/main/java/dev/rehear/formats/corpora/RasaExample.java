package dev.rehear.formats.corpora;

import dev.rehear.formats.FormatException;
import dev.rehear.formats.io.Json;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.Node;
import dev.rehear.formats.io.TypedText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of Rasa's examples, with its markup taken out of the text. */
record RasaExample(String intent, String text, List<Entity> entities, Location location) {
  private static final Pattern ANNOTATION =
      Pattern.compile(
          "\\[(?<text>[^\\[\\]]++)](?:\\((?<entity>[^:()]++)(?::(?<value>[^()]++))?\\)"
              + "|(?<json>\\{[^{}]*+\\}?|\\[ *+\\{[^\\[\\]]*+]?))");

  /** An annotated stretch. The value, role and group are {@code ""} if they are not given. */
  record Entity(String name, String text, String value, String role, String group) {
    String concept() {
      return role.isEmpty() ? name : name + "." + role;
    }
  }

  static RasaExample parse(String intent, String markup, Location location) throws IOException {
    List<Entity> entities = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    Matcher annotation = ANNOTATION.matcher(markup);
    while (annotation.find()) {
      String words = annotation.group("text");
      if (annotation.group("json") == null) {
        String value = annotation.group("value") == null ? "" : annotation.group("value");
        entities.add(
            new Entity(annotation.group("entity").strip(), words.strip(), value.strip(), "", ""));
      } else {
        for (Node json :
            Json.read(annotation.group("json"), location.file(), location.line()).oneOrMany()) {
          entities.add(entity(words.strip(), json));
        }
      }
      annotation.appendReplacement(text, Matcher.quoteReplacement(words));
    }
    return new RasaExample(intent, annotation.appendTail(text).toString(), entities, location);
  }

  private static Entity entity(String words, Node json) throws FormatException {
    json.allowOnly(List.of("entity", "value", "role", "group"));
    return new Entity(
        json.get("entity").word(),
        words,
        TypedText.plain(json.get("value").text()),
        json.get("role").text().strip(),
        json.get("group").text());
  }
}
