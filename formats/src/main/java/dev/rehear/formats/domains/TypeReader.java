package dev.rehear.formats.domains;

import dev.rehear.Domain;
import dev.rehear.formats.io.FileNames;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.Node;
import dev.rehear.formats.io.TypedText;
import dev.rehear.formats.tables.ListFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the types of one domain file. */
public final class TypeReader {
  private static final List<String> LIST_KEYS =
      List.of("values", "file", "synonyms", "spelled", "open");
  private static final List<String> BUILTIN_KEYS =
      List.of("builtin", "prefer", "length", "min", "max");
  private static final List<String> OTHER_KEYS = List.of("grammar", "jsgf", "imports", "pattern");
  private static final List<String> KEYS =
      Stream.of(LIST_KEYS, BUILTIN_KEYS, OTHER_KEYS).flatMap(List::stream).toList();

  private final Path file;
  private final Consumer<String> notes;

  public TypeReader(Path file, Consumer<String> notes) {
    this.file = file;
    this.notes = notes;
  }

  /** The type that a domain declares under this name. */
  public Domain.Type read(String name, Node node) throws IOException {
    if (node.isList()) {
      return new Domain.Listed(List.copyOf(values(node.items())), Map.of(), false);
    }
    if (!node.isMap()) {
      throw node.error(
          "a type is a list such as [a, b], or has values, file, open, builtin, pattern or grammar");
    }
    node.allowOnly(KEYS);
    if (node.has("builtin")) {
      only(node, BUILTIN_KEYS, "a built-in type");
      return builtin(node);
    }
    if (node.has("pattern")) {
      only(node, List.of("pattern"), "a pattern");
      return pattern(node.get("pattern"));
    }
    if (node.has("jsgf")) {
      only(node, List.of("jsgf", "imports"), "a grammar given in place");
      return GrammarFiles.inPlace(node, file);
    }
    if (node.has("grammar")) {
      only(node, List.of("grammar"), "a grammar");
      return GrammarFiles.read(named(node.get("grammar")));
    }
    only(node, LIST_KEYS, node.has("length", "min", "max") ? "a list; add 'builtin'" : "a list");
    return listed(name, node);
  }

  private static void only(Node type, List<String> keys, String kind) throws InputException {
    for (Map.Entry<String, Node> field : type.fields().entrySet()) {
      if (!keys.contains(field.getKey())) {
        throw field.getValue().error(Messages.quote(field.getKey()) + " does not go with " + kind);
      }
    }
  }

  private static Domain.Pattern pattern(Node regex) throws InputException {
    if (regex.isList()) {
      throw regex.error("YAML takes this pattern for a list; put it in single quotes");
    }
    return new Domain.Pattern(regex.word());
  }

  private static Domain.Builtin builtin(Node node) throws InputException {
    String name = node.get("builtin").oneOf(Domain.BUILTINS, "built-in type");
    Node prefer = node.get("prefer");
    if (prefer.isPresent() && !name.equals("date")) {
      throw prefer.error("only a date can prefer the past or the future");
    }
    try {
      return new Domain.Builtin(
          name,
          prefer.isPresent() && prefer.oneOf(Set.of("past", "future"), "preference").equals("past"),
          length(node.get("length")),
          new Domain.Range(bound(node.get("min")), bound(node.get("max"))));
    } catch (IllegalArgumentException e) {
      throw node.error(String.valueOf(e.getMessage()));
    }
  }

  private static Domain.Length length(Node node) throws InputException {
    if (!node.isPresent()) {
      return Domain.Length.ANY;
    }
    List<Node> ends = node.oneOrMany();
    if (ends.isEmpty() || ends.size() > 2) {
      throw notALength(node);
    }
    return new Domain.Length(figures(ends.get(0)), figures(ends.get(ends.size() - 1)));
  }

  private static int figures(Node count) throws InputException {
    try {
      return Integer.parseInt(count.word());
    } catch (NumberFormatException e) {
      throw notALength(count);
    }
  }

  private static InputException notALength(Node node) {
    return node.error("a length is a number of figures, such as 4, or a range, such as [4, 6]");
  }

  private static @Nullable BigDecimal bound(Node node) throws InputException {
    if (!node.isPresent()) {
      return null;
    }
    if (!node.word().matches("[-+]?\\d{1,18}(\\.\\d{1,18})?")) {
      throw node.error(Messages.quote(node.word()) + " is not a plain number such as 1500 or 0.5");
    }
    return new BigDecimal(node.word());
  }

  private Domain.Listed listed(String name, Node node) throws IOException {
    Set<String> values = values(node.get("values").items());
    Map<String, List<String>> synonyms = new HashMap<>();
    if (node.has("file")) {
      Path path = named(node.get("file"));
      ListFile list = ListFile.read(path, name, notes);
      if (list.values().isEmpty()) {
        throw node.get("file").error(path + " is empty; for a list filled at run time, write []");
      }
      values.addAll(list.values());
      list.synonyms().forEach((value, phrases) -> synonyms.put(value, new ArrayList<>(phrases)));
    }
    for (Map.Entry<String, Node> entry : node.get("synonyms").fields().entrySet()) {
      String value = listedAs(TypedText.plain(entry.getKey()), values, entry.getValue());
      synonyms
          .computeIfAbsent(value, v -> new ArrayList<>())
          .addAll(values(entry.getValue().oneOrMany()));
    }
    return new Domain.Listed(
        List.copyOf(values), synonyms, node.get("spelled").flag(), node.get("open").flag());
  }

  private static String listedAs(String value, Set<String> values, Node place)
      throws InputException {
    if (values.contains(value)) {
      return value;
    }
    return values.stream()
        .filter(value::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () -> place.error("synonyms of an " + Messages.unknown("value", value, values)));
  }

  private static Set<String> values(List<Node> items) throws InputException {
    Set<String> values = new LinkedHashSet<>();
    for (Node item : items) {
      values.add(TypedText.plain(item.text()));
    }
    values.remove("");
    return values;
  }

  private Path named(Node name) throws InputException {
    Path named = FileNames.sibling(file, name.word());
    if (!Files.isRegularFile(named)) {
      throw name.error("there is no file " + named);
    }
    return named;
  }
}
