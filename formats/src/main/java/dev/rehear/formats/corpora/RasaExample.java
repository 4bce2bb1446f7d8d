package dev.rehear.formats.corpora;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Turn;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Json;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.Node;
import dev.rehear.formats.io.TypedText;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One example, with its inline marks taken out of the text. */
record RasaExample(
    Frame goal,
    @Nullable Frame prompt,
    @Nullable LocalDate today,
    String text,
    List<Entity> entities,
    Location location) {
  private static final Pattern ANNOTATION =
      Pattern.compile(
          "\\[(?<text>[^\\[\\]]++)](?:\\((?<entity>[^:()]++)(?::(?<value>[^()]++))?\\)"
              + "|(?<json>\\{[^{}]*+\\}?|\\[ *+\\{[^\\[\\]]*+]?))");

  /** An annotated stretch. The value, role and group are {@code ""} if they are not given. */
  record Entity(String name, String text, String value, String role, String group) {
    String concept() {
      return role.isEmpty() ? name : name + "." + role;
    }

    /** The value that was given, or else the words themselves. */
    String meant() {
      return value.isEmpty() ? text : value;
    }
  }

  static RasaExample parse(
      Frame goal,
      @Nullable Frame prompt,
      @Nullable LocalDate today,
      String markup,
      Location location)
      throws IOException {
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
    return new RasaExample(
        goal, prompt, today, annotation.appendTail(text).toString(), entities, location);
  }

  /** The example as a typed turn, whose entities have the values that a function gives. */
  Turn.Builder turn(Function<Entity, String> value) {
    List<Concept> concepts = new ArrayList<>(goal.concepts());
    entities.forEach(entity -> concepts.add(new Concept(entity.concept(), value.apply(entity))));
    return Turn.builder()
        .prompt(prompt)
        .today(today)
        .transcript(text)
        .reference(new Frame(goal.goal(), concepts));
  }

  private static Entity entity(String words, Node json) throws InputException {
    json.allowOnly(List.of("entity", "value", "role", "group"));
    return new Entity(
        json.get("entity").word(),
        words,
        TypedText.plain(json.get("value").text()),
        json.get("role").text().strip(),
        json.get("group").text());
  }
}
