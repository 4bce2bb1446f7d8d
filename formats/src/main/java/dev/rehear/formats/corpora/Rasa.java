package dev.rehear.formats.corpora;

import dev.rehear.Domain;
import dev.rehear.Turn;
import dev.rehear.formats.io.FileNames;
import dev.rehear.formats.io.Folder;
import dev.rehear.formats.io.InputException;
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
import java.util.TreeSet;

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
  private final Set<String> keptSynonyms = new HashSet<>();

  private Rasa(RasaFiles data) {
    this.data = data;
    this.notes = new ArrayList<>(data.notes);
    data.faults.forEach(fault -> notes.add(String.valueOf(fault.getMessage())));
  }

  /** Reads one YAML file, or all those in and below a folder. */
  public static Corpus read(Path source) throws IOException {
    RasaFiles data = new RasaFiles();
    for (Path file : Files.isDirectory(source) ? Folder.files(source) : List.of(source)) {
      if (file.equals(source) || FileNames.isYaml(file)) {
        data.read(file);
      } else if (FileNames.of(file).matches("(?is).*\\.(md|json|txt)")) {
        data.notes.add(file + ": left out, as it is not YAML");
      }
    }
    if (data.examples.isEmpty()) {
      throw new InputException(source.toString(), "there is no 'nlu' section with examples");
    }
    return new Rasa(data).corpus();
  }

  private Corpus corpus() {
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
    for (String name : data.regexes.keySet()) {
      if (entities.contains(name)) {
        declare(name);
      } else {
        notes.add("left out the regex " + Messages.quote(name) + ": no entity has that name");
      }
    }
    List<Turn> turns = new ArrayList<>();
    for (RasaExample example : data.examples) {
      turns.add(turn(example, turns.size() + 1));
    }
    Map<String, Domain.Type> types = new HashMap<>();
    values.forEach((entity, spellings) -> types.put(entity, type(entity, spellings)));
    for (String entity : new TreeSet<>(data.declaredEntities)) {
      if (!values.containsKey(entity)) {
        notes.add("left out the entity " + Messages.quote(entity) + ": no example marks it");
      }
    }
    for (String value : data.synonyms.keySet()) {
      if (!keptSynonyms.contains(lower(value))) {
        notes.add(
            "left out the synonyms of " + Messages.quote(value) + ": no entity has that value");
      }
    }
    return new Corpus(
        new Domain(Locale.US, types, concepts),
        Map.of("train", turns),
        notes.stream().map(Messages::printable).toList());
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
      declare(name);
      phrases.forEach(phrase -> value(name, phrase, ""));
    } else {
      notes.add("left out the lookup " + Messages.quote(name) + ": no entity has that name");
    }
  }

  private void declare(String entity) {
    values.putIfAbsent(entity, new LinkedHashMap<>());
    concepts.put(entity, entity);
  }

  /** Adds a value to an entity's list, and returns the list's spelling of it. */
  private String value(String entity, String text, String given) {
    String value = given.isEmpty() ? valueBySynonym.getOrDefault(lower(text), text) : given;
    return values
        .computeIfAbsent(entity, name -> new LinkedHashMap<>())
        .computeIfAbsent(lower(value), key -> value);
  }

  private Turn turn(RasaExample example, int number) {
    example.entities().forEach(entity -> concepts.put(entity.concept(), entity.name()));
    if (example.entities().stream().anyMatch(entity -> !entity.group().isEmpty())) {
      notes.add(example.location() + ": left out the groups of its entities");
    }
    return example
        .turn(entity -> value(entity.name(), entity.text(), entity.value()))
        .id(example.goal().goal() + "/" + number)
        .build();
  }

  private Domain.Type type(String name, Map<String, String> spellings) {
    List<String> known = new ArrayList<>(spellings.values());
    if (RasaEntity.areNumbers(known)) {
      // Every number is one of its values, whether or not an example has it.
      data.synonyms.keySet().stream()
          .filter(
              value ->
                  RasaEntity.areNumbers(List.of(value)) && !spellings.containsKey(lower(value)))
          .forEach(known::add);
    }
    Map<String, List<String>> synonyms = new TreeMap<>();
    for (String value : known) {
      keptSynonyms.add(lower(value));
      if (synonymsByValue.containsKey(lower(value))) {
        synonyms.put(value, List.copyOf(synonymsByValue.get(lower(value))));
      }
    }
    Set<String> lookup = new HashSet<>();
    data.lookups
        .getOrDefault(name, List.of())
        .forEach(phrase -> lookup.add(value(name, phrase, "")));
    return new RasaEntity(name, known, lookup, synonyms, data.regexes.getOrDefault(name, List.of()))
        .type(notes::add);
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
