package dev.rehear.formats;

import dev.rehear.Domain;
import dev.rehear.formats.io.FileNames;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.Node;
import dev.rehear.formats.io.TypedText;
import dev.rehear.formats.io.Yaml;
import dev.rehear.formats.tables.ListFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IllformedLocaleException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads and writes domain files. */
public final class Domains {
  private static final List<String> DOMAIN_KEYS = List.of("locale", "types", "concepts");
  private static final List<String> LIST_KEYS = List.of("values", "file", "synonyms", "spelled");
  private static final List<String> BUILTIN_KEYS = List.of("builtin", "prefer");
  private static final List<String> GRAMMAR_KEYS = List.of("grammar", "jsgf");
  private static final List<String> TYPE_KEYS =
      Stream.of(LIST_KEYS, BUILTIN_KEYS, GRAMMAR_KEYS).flatMap(List::stream).toList();

  private Domains() {}

  /**
   * Reads a domain in YAML or JSON, with the lists and grammars that it names.
   *
   * @throws FormatException with the file, line and cause of the first fault
   */
  public static Domain read(Path file) throws IOException {
    Node root = Yaml.read(file);
    root.allowOnly(DOMAIN_KEYS);
    Map<String, Domain.Type> types = new HashMap<>();
    for (Map.Entry<String, Node> type : root.get("types").fields().entrySet()) {
      types.put(TypedText.plain(type.getKey()), type(type.getValue(), file));
    }
    Set<String> known = new TreeSet<>(Domain.BUILTINS);
    known.addAll(types.keySet());
    Map<String, String> concepts = new HashMap<>();
    for (Map.Entry<String, Node> concept : root.get("concepts").fields().entrySet()) {
      concepts.put(TypedText.plain(concept.getKey()), oneOf(known, "type", concept.getValue()));
    }
    return new Domain(locale(root.get("locale")), types, concepts);
  }

  /** Writes a domain as one YAML file that needs no other. */
  public static void write(Domain domain, Path file) throws IOException {
    Map<String, Object> types = new LinkedHashMap<>();
    domain.types().forEach((name, type) -> types.put(name, yaml(type)));
    Map<String, Object> root = new LinkedHashMap<>();
    root.put("locale", domain.locale().toLanguageTag());
    root.put("types", types);
    root.put("concepts", domain.concepts());
    Files.writeString(file, Yaml.write(root));
  }

  private static Object yaml(Domain.Type type) {
    Map<String, Object> keys = new LinkedHashMap<>();
    if (type instanceof Domain.Listed listed) {
      if (listed.synonyms().isEmpty() && !listed.spelled()) {
        return listed.values();
      }
      keys.put("values", listed.values());
      if (!listed.synonyms().isEmpty()) {
        keys.put("synonyms", listed.synonyms());
      }
      if (listed.spelled()) {
        keys.put("spelled", true);
      }
    } else if (type instanceof Domain.Builtin builtin) {
      keys.put("builtin", builtin.name());
      if (builtin.preferPast()) {
        keys.put("prefer", "past");
      }
    } else if (type instanceof Domain.Grammar grammar) {
      keys.put("jsgf", grammar.jsgf());
    }
    return keys;
  }

  private static Locale locale(Node node) throws FormatException {
    if (!node.isPresent()) {
      return Locale.US;
    }
    try {
      Locale locale = new Locale.Builder().setLanguageTag(node.word().replace('_', '-')).build();
      if (locale.getLanguage().length() <= 3) {
        return locale;
      }
      throw notALocale(node);
    } catch (IllformedLocaleException e) {
      throw notALocale(node);
    }
  }

  private static FormatException notALocale(Node node) throws FormatException {
    return node.error(Messages.quote(node.text()) + " is not a locale such as en-GB");
  }

  private static Domain.Type type(Node node, Path file) throws IOException {
    if (node.isList()) {
      return new Domain.Listed(List.copyOf(values(node.items())), Map.of(), false);
    }
    if (!node.isMap()) {
      throw node.error("a type is a list such as [a, b], or has values, file, builtin or grammar");
    }
    node.allowOnly(TYPE_KEYS);
    if (node.has("builtin")) {
      only(node, BUILTIN_KEYS, "a built-in type");
      return builtin(node);
    }
    if (node.has("jsgf")) {
      only(node, List.of("jsgf"), "a grammar given in place");
      return new Domain.Grammar(file + ":" + node.line(), node.get("jsgf").text());
    }
    if (node.has("grammar")) {
      only(node, List.of("grammar"), "a grammar");
      Path grammar = named(node.get("grammar"), file);
      return new Domain.Grammar(grammar.toString(), TypedText.read(grammar));
    }
    only(node, LIST_KEYS, "a list");
    return listed(node, file);
  }

  private static Domain.Builtin builtin(Node node) throws FormatException {
    String name = oneOf(Domain.BUILTINS, "built-in type", node.get("builtin"));
    Node prefer = node.get("prefer");
    if (prefer.isPresent() && !name.equals("date")) {
      throw prefer.error("only a date can prefer the past or the future");
    }
    return new Domain.Builtin(
        name,
        prefer.isPresent() && oneOf(Set.of("past", "future"), "preference", prefer).equals("past"));
  }

  private static void only(Node type, List<String> keys, String kind) throws FormatException {
    for (Map.Entry<String, Node> field : type.fields().entrySet()) {
      if (!keys.contains(field.getKey())) {
        throw field.getValue().error(Messages.quote(field.getKey()) + " does not go with " + kind);
      }
    }
  }

  private static Domain.Listed listed(Node node, Path file) throws IOException {
    Set<String> values = values(node.get("values").items());
    if (node.has("file")) {
      Path list = named(node.get("file"), file);
      List<String> lines = ListFile.read(list);
      if (lines.isEmpty()) {
        throw node.get("file").error(list + " is empty; for a list filled at run time, write []");
      }
      values.addAll(lines);
    }
    Map<String, List<String>> synonyms = new HashMap<>();
    for (Map.Entry<String, Node> entry : node.get("synonyms").fields().entrySet()) {
      String value = listedAs(TypedText.plain(entry.getKey()), values, entry.getValue());
      synonyms
          .computeIfAbsent(value, v -> new ArrayList<>())
          .addAll(values(entry.getValue().oneOrMany()));
    }
    return new Domain.Listed(List.copyOf(values), synonyms, node.get("spelled").flag());
  }

  private static String listedAs(String value, Set<String> values, Node place)
      throws FormatException {
    if (values.contains(value)) {
      return value;
    }
    return values.stream()
        .filter(value::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () -> place.error("synonyms of an " + Messages.unknown("value", value, values)));
  }

  private static Set<String> values(List<Node> items) throws FormatException {
    Set<String> values = new LinkedHashSet<>();
    for (Node item : items) {
      values.add(TypedText.plain(item.text()));
    }
    values.remove("");
    return values;
  }

  private static Path named(Node name, Path domainFile) throws FormatException {
    Path file = FileNames.sibling(domainFile, name.word());
    if (!Files.isRegularFile(file)) {
      throw name.error("there is no file " + file);
    }
    return file;
  }

  private static String oneOf(Set<String> known, String what, Node node) throws FormatException {
    String name = TypedText.plain(node.word());
    if (!known.contains(name)) {
      throw node.error(Messages.unknown(what, name, known));
    }
    return name;
  }
}
