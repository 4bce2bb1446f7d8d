package dev.rehear.formats.corpora;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Turn;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.ImportedCorpus;
import dev.rehear.formats.io.Folder;
import dev.rehear.formats.io.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Rasa's NLU data as a domain and typed examples. An intent is a goal, an entity a type, and an
 * entity with its role a concept. As in Rasa, synonyms hold for every entity and ignore case.
 */
public final class Rasa {
  private final RasaFiles data;
  private final List<String> notes;
  private final Map<String, String> valueBySynonym = new HashMap<>();
  private final Map<String, Set<String>> synonymsByValue = new LinkedHashMap<>();

  /** For each entity, the one spelling of each value by its lower case. */
  private final Map<String, Map<String, String>> values = new TreeMap<>();

  private final Map<String, String> concepts = new HashMap<>();

  private Rasa(RasaFiles data) {
    this.data = data;
    this.notes = new ArrayList<>(data.notes);
  }

  /** Reads one YAML file, or all those in and below a folder. */
  public static ImportedCorpus read(Path source) throws IOException {
    RasaFiles data = new RasaFiles();
    for (Path file : Files.isDirectory(source) ? Folder.files(source) : List.of(source)) {
      if (file.equals(source) || file.toString().matches("(?is).*\\.ya?ml")) {
        data.read(file);
      }
    }
    if (data.examples.isEmpty()) {
      throw new FormatException(source.toString(), "there is no 'nlu' section with examples");
    }
    return new Rasa(data).corpus();
  }

  private ImportedCorpus corpus() {
    data.synonyms.forEach((value, phrases) -> phrases.forEach(p -> addSynonym(p, value)));
    Set<String> entities = new HashSet<>(data.declaredEntities);
    for (RasaExample example : data.examples) {
      for (RasaExample.Entity entity : example.entities()) {
        entities.add(entity.name());
        if (!entity.value().isEmpty()) {
          addSynonym(entity.text(), entity.value());
        }
      }
    }
    data.lookups.forEach((name, list) -> addLookup(name, list, entities.contains(name)));
    List<Turn> turns = new ArrayList<>();
    for (RasaExample example : data.examples) {
      turns.add(turn(example, turns.size() + 1));
    }
    Map<String, Domain.Type> types = new HashMap<>();
    values.forEach((entity, spellings) -> types.put(entity, type(entity, spellings)));
    for (String value : data.synonyms.keySet()) {
      if (values.values().stream().noneMatch(known -> known.containsKey(lower(value)))) {
        notes.add(
            "left out the synonyms of " + Messages.quote(value) + ": no entity has that value");
      }
    }
    return new ImportedCorpus(
        new Domain(Locale.US, types, concepts), Map.of("train", turns), notes);
  }

  private void addSynonym(String phrase, String value) {
    valueBySynonym.putIfAbsent(lower(value), value);
    if (!lower(phrase).equals(lower(value))) {
      valueBySynonym.put(lower(phrase), value);
      synonymsByValue.computeIfAbsent(lower(value), v -> new LinkedHashSet<>()).add(phrase);
    }
  }

  private void addLookup(String name, List<String> phrases, boolean isEntity) {
    if (isEntity) {
      values.putIfAbsent(name, new LinkedHashMap<>());
      phrases.forEach(phrase -> value(name, phrase, ""));
      concepts.put(name, name);
    } else {
      notes.add("left out the lookup " + Messages.quote(name) + ": no entity has that name");
    }
  }

  /** Adds a value to an entity's list, and returns the list's spelling of it. */
  private String value(String entity, String text, String given) {
    String value = given.isEmpty() ? valueBySynonym.getOrDefault(lower(text), text) : given;
    return values
        .computeIfAbsent(entity, name -> new LinkedHashMap<>())
        .computeIfAbsent(lower(value), key -> value);
  }

  private Turn turn(RasaExample example, int number) {
    List<Concept> said = new ArrayList<>();
    for (RasaExample.Entity entity : example.entities()) {
      concepts.put(entity.concept(), entity.name());
      said.add(new Concept(entity.concept(), value(entity.name(), entity.text(), entity.value())));
    }
    if (example.entities().stream().anyMatch(entity -> !entity.group().isEmpty())) {
      notes.add(example.location() + ": left out the groups of its entities");
    }
    return Turn.builder()
        .id(example.intent() + "/" + number)
        .transcript(example.text())
        .reference(new Frame(example.intent(), said))
        .build();
  }

  private Domain.Type type(String entity, Map<String, String> spellings) {
    // A few annotated numbers stand for all numbers, and callers say them in words.
    if (!data.lookups.containsKey(entity)
        && spellings.keySet().stream().allMatch(value -> value.matches("0|[1-9]\\d{0,2}"))) {
      notes.add("took the entity " + Messages.quote(entity) + " as the built-in type number");
      return new Domain.Builtin("number", false);
    }
    Map<String, List<String>> synonyms = new HashMap<>();
    spellings.forEach(
        (key, value) -> {
          if (synonymsByValue.containsKey(key)) {
            synonyms.put(value, List.copyOf(synonymsByValue.get(key)));
          }
        });
    return new Domain.Listed(List.copyOf(spellings.values()), synonyms, false);
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
