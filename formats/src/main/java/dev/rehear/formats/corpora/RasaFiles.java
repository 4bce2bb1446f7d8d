package dev.rehear.formats.corpora;

import dev.rehear.Frame;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.Node;
import dev.rehear.formats.io.TypedText;
import dev.rehear.formats.io.Yaml;
import dev.rehear.formats.tables.FrameText;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What YAML files of examples say, Rasa's or our own, gathered over any number of them. */
final class RasaFiles {
  private static final List<String> ITEM_KEYS =
      List.of(
          "intent",
          "goal",
          "prompt",
          "today",
          "synonym",
          "lookup",
          "regex",
          "examples",
          "metadata");

  private static final int MAX_EXAMPLES = 1_000_000;

  final List<RasaExample> examples = new ArrayList<>();
  final Map<String, List<String>> lookups = new LinkedHashMap<>();
  final Map<String, List<String>> synonyms = new LinkedHashMap<>();
  final Map<String, List<String>> regexes = new LinkedHashMap<>();
  final Set<String> declaredEntities = new HashSet<>();

  /** What was meant as examples, but is none. */
  final List<InputException> faults = new ArrayList<>();

  /** Where lookups, synonyms and regexes stand. */
  final List<Location> vocabulary = new ArrayList<>();

  /** What else was left out. */
  final List<String> notes = new ArrayList<>();

  private record Line(String text, Location location) {}

  void read(Path path) throws IOException {
    Node root = Yaml.read(path);
    for (Node item : (root.isMap() ? root.get("nlu", "examples") : root).oneOrMany()) {
      item(item);
    }
    if (root.isMap()) {
      for (Node entity : root.get("entities").oneOrMany()) {
        declaredEntities.addAll(entity.isMap() ? entity.fields().keySet() : Set.of(entity.text()));
      }
      List<String> others = new ArrayList<>(root.fields().keySet());
      others.removeAll(List.of("version", root.has("nlu") ? "nlu" : "examples", "entities"));
      if (!others.isEmpty()) {
        notes.add(path + ": left out what is not NLU data: " + String.join(", ", others));
      }
    }
  }

  private void item(Node item) throws IOException {
    if (!item.isMap() || !item.has("intent", "goal", "synonym", "lookup", "regex")) {
      if (item.isMap()) {
        item.allowOnly(ITEM_KEYS);
      }
      faults.add(item.error("left out an item that has no goal, intent, synonym, lookup or regex"));
      return;
    }
    item.allowOnly(ITEM_KEYS);
    if (item.has("metadata")
        || item.get("examples").oneOrMany().stream().anyMatch(example -> example.has("metadata"))) {
      notes.add(item.location() + ": left out the metadata");
    }
    List<Line> lines = lines(item.get("examples"));
    if (item.has("intent", "goal")) {
      examples(item, lines);
    } else {
      vocabulary.add(item.location());
      (item.has("synonym") ? synonyms : item.has("lookup") ? lookups : regexes)
          .computeIfAbsent(
              TypedText.plain(item.get("synonym", "lookup", "regex").word()),
              name -> new ArrayList<>())
          .addAll(lines.stream().map(Line::text).toList());
    }
  }

  private void examples(Node item, List<Line> lines) throws IOException {
    Frame goal = frame(item.get("goal", "intent"));
    LocalDate today = today(item.get("today"));
    List<Node> prompts = item.get("prompt").oneOrMany();
    if (examples.size() + Math.max(1L, prompts.size()) * lines.size() > MAX_EXAMPLES) {
      throw item.error("there are more than the limit of " + MAX_EXAMPLES + " examples");
    }
    for (int i = 0; i < Math.max(1, prompts.size()); i++) {
      Frame prompt = prompts.isEmpty() ? null : frame(prompts.get(i));
      for (Line line : lines) {
        examples.add(RasaExample.parse(goal, prompt, today, line.text(), line.location()));
      }
    }
    if (lines.isEmpty()) {
      faults.add(item.error("left out " + Messages.quote(goal.goal()) + ": it has no examples"));
    }
  }

  private static Frame frame(Node node) throws InputException {
    try {
      return FrameText.prompt(TypedText.plain(node.word()));
    } catch (IllegalArgumentException e) {
      throw node.error(String.valueOf(e.getMessage()));
    }
  }

  private static @Nullable LocalDate today(Node node) throws InputException {
    try {
      return node.isPresent() ? LocalDate.parse(node.word()) : null;
    } catch (DateTimeParseException e) {
      throw node.error(Messages.notADate(node.text()));
    }
  }

  private List<Line> lines(Node examples) throws InputException {
    List<Line> lines = new ArrayList<>();
    if (examples.isList()) {
      for (Node example : examples.items()) {
        Node text = example.isMap() ? example.get("text") : example;
        lines.add(new Line(TypedText.plain(text.word()), text.location()));
      }
      return lines;
    }
    Location location = examples.location();
    for (String raw : examples.text().lines().toList()) {
      location = location.plus(1);
      String line = TypedText.plain(raw);
      if (line.startsWith("-") && line.length() > 1) {
        lines.add(new Line(line.substring(1).strip(), location));
      } else if (!line.isEmpty() && !line.equals("-") && !line.startsWith("#")) {
        faults.add(location.error("left out " + Messages.quote(line) + ": no '-' before it"));
      }
    }
    return lines;
  }
}
