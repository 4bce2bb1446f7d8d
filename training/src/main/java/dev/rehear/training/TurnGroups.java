package dev.rehear.training;

import dev.rehear.Turn;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the turns that stand or fall together, and so must be drawn or held out together. */
final class TurnGroups {
  private TurnGroups() {}

  /**
   * Each turn's group, numbered from 0: its speaker's, or else its dialogue's, or else its own,
   * whichever is the first to give {@code fewest} groups.
   */
  static int[] of(List<Turn> turns, int fewest) {
    return of(turns, fewest, turn -> null);
  }

  /** The same, but otherwise lone turns go together where {@code likeness} gives equal keys. */
  static int[] of(List<Turn> turns, int fewest, Function<Turn, @Nullable Object> likeness) {
    int[] groups =
        number(turns, turn -> turn.speaker() == null ? turn.dialogue() : turn.speaker(), likeness);
    if (count(groups) < fewest) {
      groups = number(turns, Turn::dialogue, likeness);
    }
    return count(groups) < fewest ? number(turns, turn -> null, likeness) : groups;
  }

  static int count(int[] groups) {
    return Arrays.stream(groups).max().orElse(-1) + 1;
  }

  private static int[] number(
      List<Turn> turns,
      Function<Turn, @Nullable Object> name,
      Function<Turn, @Nullable Object> likeness) {
    Map<Object, Integer> numbers = new HashMap<>();
    int[] groups = new int[turns.size()];
    for (int turn = 0; turn < groups.length; turn++) {
      Object group = name.apply(turns.get(turn));
      group = group == null ? likeness.apply(turns.get(turn)) : group;
      groups[turn] = numbers.computeIfAbsent(group == null ? turn : group, key -> numbers.size());
    }
    return groups;
  }
}
