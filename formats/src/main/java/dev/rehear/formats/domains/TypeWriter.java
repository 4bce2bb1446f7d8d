package dev.rehear.formats.domains;

import dev.rehear.Domain;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A type as the lists and maps that {@link TypeReader} reads back, naming no other file. */
public final class TypeWriter {
  private TypeWriter() {}

  public static Object yaml(Domain.Type type) {
    Map<String, Object> keys = new LinkedHashMap<>();
    if (type instanceof Domain.Listed listed) {
      if (listed.synonyms().isEmpty() && !listed.spelled() && !listed.open()) {
        return listed.values();
      }
      listed(listed, keys);
    } else if (type instanceof Domain.Builtin builtin) {
      builtin(builtin, keys);
    } else if (type instanceof Domain.Pattern pattern) {
      keys.put("pattern", pattern.regex());
    } else if (type instanceof Domain.Grammar grammar) {
      keys.put("jsgf", grammar.jsgf());
      Map<String, String> imports = new LinkedHashMap<>();
      grammar.imports().forEach((name, imported) -> imports.put(name, imported.jsgf()));
      if (!imports.isEmpty()) {
        keys.put("imports", imports);
      }
    }
    return keys;
  }

  private static void listed(Domain.Listed listed, Map<String, Object> keys) {
    if (listed.open()) {
      keys.put("open", true);
    }
    if (!listed.open() || !listed.values().isEmpty()) {
      keys.put("values", listed.values());
    }
    if (!listed.synonyms().isEmpty()) {
      keys.put("synonyms", listed.synonyms());
    }
    if (listed.spelled()) {
      keys.put("spelled", true);
    }
  }

  private static void builtin(Domain.Builtin builtin, Map<String, Object> keys) {
    keys.put("builtin", builtin.name());
    if (builtin.preferPast()) {
      keys.put("prefer", "past");
    }
    if (!builtin.length().equals(Domain.Length.ANY)) {
      keys.put("length", List.of(builtin.length().min(), builtin.length().max()));
    }
    if (builtin.range().min() != null) {
      keys.put("min", builtin.range().min());
    }
    if (builtin.range().max() != null) {
      keys.put("max", builtin.range().max());
    }
  }
}
