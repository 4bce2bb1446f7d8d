package dev.rehear.training.corpus;

import dev.rehear.Domain;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.text.Tokenizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One listed type's phrases, as the domain gives them and as training adds to them. */
final class ListBuilder {
  private final int type;
  private final boolean spelled;
  private final boolean open;
  private final List<String> phrases = new ArrayList<>();
  private final List<String> values = new ArrayList<>();
  private final Set<String> known = new HashSet<>();
  private final Map<List<String>, String> byWords = new HashMap<>();

  ListBuilder(int type, Domain.Listed declared) {
    this.type = type;
    spelled = declared.spelled();
    open = declared.open();
    declared.values().stream().distinct().forEach(value -> add(value, value));
    declared
        .synonyms()
        .forEach(
            (value, synonyms) -> {
              String listed = spelling(value);
              if (listed == null) {
                add(value, value);
              }
              synonyms.forEach(synonym -> add(synonym, listed == null ? value : listed));
            });
  }

  void add(String phrase, String value) {
    phrases.add(phrase);
    values.add(value);
    known.add(value);
    byWords.putIfAbsent(Tokenizer.CURRENT.split(phrase), value);
  }

  /** The listed value that a reference means, whatever its case, or by a synonym; or null. */
  @Nullable String spelling(String value) {
    return known.contains(value) ? value : byWords.get(Tokenizer.CURRENT.split(value));
  }

  boolean isOpen() {
    return open;
  }

  List<String> phrases() {
    return phrases;
  }

  List<String> values() {
    return values;
  }

  Listing build() {
    return new Listing(Tokenizer.CURRENT, type, spelled, open, phrases, values);
  }
}
