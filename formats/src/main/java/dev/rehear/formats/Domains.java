package dev.rehear.formats;

import dev.rehear.Domain;
import dev.rehear.formats.domains.TypeReader;
import dev.rehear.formats.domains.TypeWriter;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.Node;
import dev.rehear.formats.io.TypedText;
import dev.rehear.formats.io.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.IllformedLocaleException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Reads and writes domain files. */
public final class Domains {
  private Domains() {}

  /**
   * Reads a domain in YAML or JSON, with the lists and grammars that it names.
   *
   * @throws FormatException with the file, line and cause of the first fault
   */
  public static Domain read(Path file) throws IOException {
    return read(file, note -> {});
  }

  /** The same, and tells {@code notes} which rows and columns of its lists are not values. */
  public static Domain read(Path file, Consumer<String> notes) throws IOException {
    return FormatException.from(() -> domain(file, notes));
  }

  private static Domain domain(Path file, Consumer<String> notes) throws IOException {
    Node root = Yaml.read(file);
    root.allowOnly(List.of("locale", "types", "concepts"));
    TypeReader reader = new TypeReader(file, notes);
    Map<String, Domain.Type> types = new HashMap<>();
    for (Map.Entry<String, Node> type : root.get("types").fields().entrySet()) {
      String name = TypedText.plain(type.getKey());
      types.put(name, reader.read(name, type.getValue()));
    }
    Set<String> known = new TreeSet<>(Domain.BUILTINS);
    known.addAll(types.keySet());
    Map<String, String> concepts = new HashMap<>();
    for (Map.Entry<String, Node> concept : root.get("concepts").fields().entrySet()) {
      concepts.put(TypedText.plain(concept.getKey()), concept.getValue().oneOf(known, "type"));
    }
    return new Domain(locale(root.get("locale")), types, concepts);
  }

  /** Writes a domain as one YAML file that needs no other. */
  public static void write(Domain domain, Path file) throws IOException {
    Map<String, Object> types = new LinkedHashMap<>();
    domain.types().forEach((name, type) -> types.put(name, TypeWriter.yaml(type)));
    Map<String, Object> root = new LinkedHashMap<>();
    root.put("locale", domain.locale().toLanguageTag());
    root.put("types", types);
    root.put("concepts", domain.concepts());
    Files.writeString(file, Yaml.write(root));
  }

  private static Locale locale(Node node) throws InputException {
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

  private static InputException notALocale(Node node) throws InputException {
    return node.error(Messages.quote(node.text()) + " is not a locale such as en-GB");
  }
}
