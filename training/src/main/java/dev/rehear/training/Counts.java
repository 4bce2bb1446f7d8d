package dev.rehear.training;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.collections.api.bag.Bag;

/** Puts counts in the order in which people read them. */
final class Counts {
  private Counts() {}

  /** How often each item occurs, commonest first and then by name. */
  static Map<String, Integer> commonestFirst(Bag<String> items) {
    Comparator<String> order =
        Comparator.<String>comparingInt(items::occurrencesOf)
            .reversed()
            .thenComparing(Comparator.naturalOrder());
    Map<String, Integer> counts = new LinkedHashMap<>();
    items.distinctView().toSortedList(order).forEach(i -> counts.put(i, items.occurrencesOf(i)));
    return Collections.unmodifiableMap(counts);
  }
}
