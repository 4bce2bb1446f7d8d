package dev.rehear.formats.corpora;

import dev.rehear.formats.FormatException;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.Node;
import dev.rehear.formats.io.TypedText;
import dev.rehear.formats.io.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What Rasa's YAML files say, gathered over any number of them. */
final class RasaFiles {
  private static final List<String> ITEM_KEYS =
      List.of("intent", "synonym", "lookup", "regex", "examples", "metadata");

  final List<RasaExample> examples = new ArrayList<>();
  final Map<String, List<String>> lookups = new LinkedHashMap<>();
  final Map<String, List<String>> synonyms = new LinkedHashMap<>();
  final Set<String> declaredEntities = new HashSet<>();
  final List<String> notes = new ArrayList<>();

  private record Line(String text, Location location) {}

  void read(Path path) throws IOException {
    String file = path.toString();
    Node root = Yaml.read(path);
    if (!root.isMap()) {
      notes.add(file + ": left out, as it has no 'nlu' section");
      return;
    }
    for (Node item : root.get("nlu").items()) {
      item(item, file);
    }
    for (Node entity : root.get("entities").oneOrMany()) {
      declaredEntities.addAll(entity.isMap() ? entity.fields().keySet() : Set.of(entity.text()));
    }
    List<String> others = new ArrayList<>(root.fields().keySet());
    others.removeAll(List.of("version", "nlu", "entities"));
    if (!others.isEmpty()) {
      notes.add(file + ": left out what is not NLU data: " + String.join(", ", others));
    }
  }

  private void item(Node item, String file) throws IOException {
    item.allowOnly(ITEM_KEYS);
    Location place = new Location(file, item.line());
    if (item.has("intent")) {
      String intent = TypedText.plain(item.get("intent").word());
      List<Line> lines = lines(item.get("examples"), file);
      for (Line line : lines) {
        examples.add(RasaExample.parse(intent, line.text(), line.location()));
      }
      if (lines.isEmpty()) {
        notes.add(place + ": left out the intent " + Messages.quote(intent) + ": no examples");
      }
    } else if (item.has("synonym", "lookup")) {
      List<String> phrases =
          (item.has("synonym") ? synonyms : lookups)
              .computeIfAbsent(
                  TypedText.plain(item.get("synonym", "lookup").word()), name -> new ArrayList<>());
      lines(item.get("examples"), file).forEach(line -> phrases.add(line.text()));
    } else if (item.has("regex")) {
      notes.add(
          place
              + ": left out the regex "
              + Messages.quote(item.get("regex").word())
              + ", as a pattern for typed text does not say how it is spoken; use a list with"
              + " 'spelled: true', a built-in type or a grammar");
    } else {
      throw item.error("an item of nlu needs one of intent, synonym, lookup and regex");
    }
  }

  private List<Line> lines(Node examples, String file) throws FormatException {
    List<Line> lines = new ArrayList<>();
    if (examples.isList()) {
      for (Node example : examples.items()) {
        Node text = example.isMap() ? example.get("text") : example;
        lines.add(new Line(TypedText.plain(text.word()), new Location(file, text.line())));
      }
      return lines;
    }
    Location location = new Location(file, examples.line());
    for (String raw : examples.text().lines().toList()) {
      location = location.plus(1);
      String line = TypedText.plain(raw);
      if (line.startsWith("-") && line.length() > 1) {
        lines.add(new Line(line.substring(1).strip(), location));
      } else if (line.length() > 1 && !line.startsWith("#")) {
        notes.add(location + ": left out " + Messages.quote(line) + ": no '-' before it");
      }
    }
    return lines;
  }
}
