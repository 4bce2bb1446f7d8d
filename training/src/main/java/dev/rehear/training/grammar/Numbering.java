package dev.rehear.training.grammar;

import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Numbers things from 0, in the order in which they are first met. */
final class Numbering<T> {
  private final Object2IntMap<T> numbers = new Object2IntOpenHashMap<>();
  private final List<T> items = new ArrayList<>();

  int of(T item) {
    int number = numbers.getOrDefault(item, items.size());
    if (number == items.size()) {
      numbers.put(item, number);
      items.add(item);
    }
    return number;
  }

  boolean has(T item) {
    return numbers.containsKey(item);
  }

  /** Visits each item in order, and those too that the visitor adds: a breadth-first search. */
  void visit(Consumer<T> visitor) {
    for (int i = 0; i < items.size(); i++) {
      visitor.accept(items.get(i));
    }
  }

  T get(int number) {
    return items.get(number);
  }

  int size() {
    return items.size();
  }

  List<T> items() {
    return List.copyOf(items);
  }
}
