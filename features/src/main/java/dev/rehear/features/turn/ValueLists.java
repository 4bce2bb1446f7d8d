package dev.rehear.features.turn;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A conversation's run-time lists, in order of type as a log has them, and none of them twice. */
public final class ValueLists {
  private final List<ExtraValues> lists = new ArrayList<>(4);

  void clear() {
    lists.clear();
  }

  List<ExtraValues> all() {
    return lists;
  }

  /** Adds a list, unless it is empty or an equal one is there. Allocates only to grow. */
  public void add(ExtraValues list) {
    if (!list.values().isEmpty() && !contains(list.type(), list.values())) {
      int at = 0;
      while (at < lists.size() && lists.get(at).type().compareTo(list.type()) <= 0) {
        at++;
      }
      lists.add(at, list);
    }
  }

  /**
   * The lists that a turn's values add. A log repeats all of them on every turn.
   *
   * @param sizes divides the values into lists; without any, all that are new make one list
   */
  public List<List<String>> missing(String type, List<String> values, List<Integer> sizes) {
    List<List<String>> missing = new ArrayList<>();
    if (sizes.isEmpty() && !contains(type, values)) {
      Set<String> fresh = new LinkedHashSet<>(values);
      valuesByType().getOrDefault(type, List.of()).forEach(fresh::remove);
      missing.add(List.copyOf(fresh));
    }
    int from = 0;
    for (int size : sizes) {
      int to = Math.min(values.size(), from + size);
      missing.add(List.copyOf(new LinkedHashSet<>(values.subList(from, to))));
      from = to;
    }
    missing.removeIf(list -> list.isEmpty() || contains(type, list));
    return missing;
  }

  /** Each type's lists, one after another. */
  public Map<String, List<String>> valuesByType() {
    Map<String, List<String>> values = new TreeMap<>();
    for (ExtraValues list : lists) {
      values.computeIfAbsent(list.type(), type -> new ArrayList<>()).addAll(list.values());
    }
    return values;
  }

  /** The size of each list, for the types that have several. */
  public Map<String, List<Integer>> sizesByType() {
    Map<String, List<Integer>> sizes = new TreeMap<>();
    for (ExtraValues list : lists) {
      sizes.computeIfAbsent(list.type(), type -> new ArrayList<>()).add(list.values().size());
    }
    sizes.values().removeIf(ofType -> ofType.size() == 1);
    return sizes;
  }

  private boolean contains(String type, List<String> values) {
    for (int i = 0; i < lists.size(); i++) {
      if (lists.get(i).type().equals(type) && areEqual(lists.get(i).values(), values)) {
        return true;
      }
    }
    return false;
  }

  /** As {@link List#equals}, which would allocate iterators. */
  @SuppressWarnings("ReferenceEquality")
  private static boolean areEqual(List<String> some, List<String> others) {
    boolean equal = some.size() == others.size();
    for (int i = 0; equal && some != others && i < some.size(); i++) {
      equal = some.get(i).equals(others.get(i));
    }
    return equal;
  }
}
