package dev.rehear.training.corpus;

import dev.rehear.Turn;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps each speaker, or failing that each conversation, within one fold. */
final class Groups {
  private Groups() {}

  static List<Sample> assign(List<Turn> turns) {
    boolean bySpeaker = enough(turns.stream().map(Turn::speaker).toList());
    boolean byDialogue = enough(turns.stream().map(Turn::dialogue).toList());
    Object2IntMap<String> groups = new Object2IntOpenHashMap<>();
    List<Sample> samples = new ArrayList<>();
    for (Turn turn : turns) {
      String name = "turn " + samples.size();
      if (bySpeaker && turn.speaker() != null) {
        name = "speaker " + turn.speaker();
      } else if (byDialogue && turn.dialogue() != null) {
        name = "dialogue " + turn.dialogue();
      }
      int group = groups.computeIfAbsent(name, unseen -> groups.size());
      Sample.Origin origin = turn.isTyped() ? Sample.Origin.SIMULATED : Sample.Origin.RECOGNIZED;
      samples.add(new Sample(turn, group, origin));
    }
    return samples;
  }

  /**
   * Deals the groups out in random order, each to the fold that is smallest so far. Typed examples
   * come goal by goal, so that no fold takes most of a goal's few and leaves nothing to learn from.
   */
  static int[] folds(List<Sample> samples, long seed) {
    int[] sizes = new int[samples.stream().mapToInt(Sample::group).max().orElse(0) + 1];
    String[] goals = new String[sizes.length];
    Arrays.fill(goals, "");
    for (Sample sample : samples) {
      sizes[sample.group()]++;
      if (sample.origin() == Sample.Origin.SIMULATED && sample.turn().dialogue() == null) {
        goals[sample.group()] = sample.reference().goal();
      }
    }
    int[] order = IntArrays.shuffle(IntStream.range(0, sizes.length).toArray(), new Random(seed));
    IntArrays.stableSort(order, (first, second) -> goals[first].compareTo(goals[second]));
    int[] folds = new int[sizes.length];
    int[] loads = new int[TrainingCorpus.FOLDS];
    for (int group : order) {
      for (int fold = 1; fold < loads.length; fold++) {
        folds[group] = loads[fold] < loads[folds[group]] ? fold : folds[group];
      }
      loads[folds[group]] += sizes[group];
    }
    return folds;
  }

  private static boolean enough(List<? extends @Nullable String> names) {
    return names.stream().filter(Objects::nonNull).distinct().count() >= TrainingCorpus.FOLDS;
  }
}
