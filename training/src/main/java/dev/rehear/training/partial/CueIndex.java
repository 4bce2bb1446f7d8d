package dev.rehear.training.partial;

import dev.rehear.features.text.KeyIndex;
import dev.rehear.training.partial.Beginnings.CutTurn;
import dev.rehear.training.partial.Beginnings.Row;
import it.unimi.dsi.fastutil.ints.IntArraySet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.List;

/** Chooses the cues that get a weight. */
final class CueIndex {
  /** A cue of fewer callers would be noise, and could give away a run of one caller's words. */
  private static final int LEAST_CALLERS = 3;

  private CueIndex() {}

  static KeyIndex of(List<CutTurn> turns) {
    Long2ObjectMap<IntSet> callers = new Long2ObjectOpenHashMap<>();
    for (CutTurn turn : turns) {
      for (Row row : turn.rows()) {
        for (long key : row.keys()) {
          IntSet seen = callers.computeIfAbsent(key, absent -> new IntArraySet(LEAST_CALLERS));
          if (seen.size() < LEAST_CALLERS) {
            seen.add(turn.example().sample().group());
          }
        }
      }
    }
    return new KeyIndex(
        callers
            .keySet()
            .longStream()
            .filter(key -> callers.get(key).size() == LEAST_CALLERS)
            .sorted()
            .toArray());
  }
}
