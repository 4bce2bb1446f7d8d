package dev.rehear.training.corpus;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.api.factory.Bags;
import org.eclipse.collections.api.multimap.set.MutableSetMultimap;
import org.eclipse.collections.impl.factory.Multimaps;

/**
 * Gives a type to each concept that the domain does not declare and whose values are said. Without
 * one, each of its values would be stored as a label.
 */
final class UndeclaredConcepts {
  private UndeclaredConcepts() {}

  /** The domain, in which such a concept has the type of its own name; a new one is open. */
  static Domain declare(Domain domain, List<Turn> turns, Consumer<String> advice) {
    PrivateValues secrets = new PrivateValues(domain, turns);
    MutableBag<String> uses = Bags.mutable.empty();
    MutableBag<String> said = Bags.mutable.empty();
    MutableSetMultimap<String, String> values = Multimaps.mutable.set.empty();
    Set<String> names = new TreeSet<>();
    for (Turn turn : turns) {
      for (Concept concept : Objects.requireNonNull(turn.reference()).concepts()) {
        if (concept.hasValue() && !domain.concepts().containsKey(concept.name())) {
          uses.add(concept.name());
          values.put(concept.name(), concept.value());
          said.addOccurrences(concept.name(), PrivateValues.says(turn, concept.value()) ? 1 : 0);
          if (secrets.contains(concept)) {
            names.add(concept.name());
          }
        }
      }
    }
    // A lone value, such as dontcare, is a label even if its letters are what callers say.
    said.select(name -> values.get(name).size() > 1)
        .select(name -> 2 * said.occurrencesOf(name) > uses.occurrencesOf(name))
        .each(names::add);

    Map<String, Domain.Type> types = new TreeMap<>(domain.types());
    Map<String, String> concepts = new TreeMap<>(domain.concepts());
    List<String> remarks = new ArrayList<>();
    for (String name : names) {
      concepts.put(name, name);
      boolean open = types.putIfAbsent(name, Domain.Listed.OPEN) == null;
      remarks.add(
          "the domain does not declare the concept '"
              + name
              + "', so it takes "
              + (open ? "any words as its value" : "the type of that name"));
    }
    Advice.give(remarks, advice);
    return new Domain(domain.locale(), types, concepts);
  }
}
