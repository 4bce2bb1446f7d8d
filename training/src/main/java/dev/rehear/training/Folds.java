package dev.rehear.training;

import dev.rehear.Frame;
import dev.rehear.Turn;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Deals turns into the folds of a cross-validation, always in the same way. */
final class Folds {
  private static final long SEED = 1;

  private Folds() {}

  /** Each turn's fold. Groups are dealt goal by goal, each to the fold that is smallest so far. */
  static int[] deal(List<Turn> turns, int folds) {
    if (folds < 2) {
      throw new IllegalArgumentException("cross-validation needs at least 2 folds, not " + folds);
    }
    int[] groups = TurnGroups.of(turns, folds, Folds::typedWords);
    int[] sizes = new int[TurnGroups.count(groups)];
    if (sizes.length < folds) {
      throw new IllegalArgumentException(
          folds + " folds need as many different turns, and there are " + sizes.length);
    }
    String[] goals = new String[sizes.length];
    for (int turn = 0; turn < groups.length; turn++) {
      Frame reference = turns.get(turn).reference();
      goals[groups[turn]] = reference == null ? "" : reference.goal();
      sizes[groups[turn]]++;
    }
    int[] order = IntArrays.shuffle(IntStream.range(0, sizes.length).toArray(), new Random(SEED));
    IntArrays.stableSort(order, (one, other) -> goals[one].compareTo(goals[other]));

    int[] foldOfGroup = new int[sizes.length];
    int[] loads = new int[folds];
    for (int group : order) {
      int smallest = 0;
      for (int fold = 1; fold < folds; fold++) {
        smallest = loads[fold] < loads[smallest] ? fold : smallest;
      }
      foldOfGroup[group] = smallest;
      loads[smallest] += sizes[group];
    }
    return Arrays.stream(groups).map(group -> foldOfGroup[group]).toArray();
  }

  /** A sentence that was typed twice must not be measured by a model that learned its copy. */
  private static @Nullable List<String> typedWords(Turn turn) {
    return turn.isTyped() ? Transcripts.words(turn) : null;
  }
}
