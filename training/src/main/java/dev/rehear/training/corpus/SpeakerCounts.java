package dev.rehear.training.corpus;

import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.Comparator;

/**
 * Counts how many groups of turns each key occurs in, up to 64. What is heard from only one speaker
 * tells nothing of the next, and keeping it would make training turns look more familiar than new
 * ones.
 */
public final class SpeakerCounts {
  private final Long2LongOpenHashMap groups = new Long2LongOpenHashMap();

  /** Counts a key in a sample. What a transcript has was really said, so once is enough. */
  public void add(long key, Sample sample, boolean inTranscript) {
    long bits = Long.rotateLeft(inTranscript ? 0b111 : 1, sample.group());
    groups.put(key, groups.get(key) | bits);
  }

  /** The keys of at least this many groups, commonest first, up to a limit. */
  public long[] keys(int leastGroups, int limit) {
    return groups.long2LongEntrySet().stream()
        .filter(entry -> Long.bitCount(entry.getLongValue()) >= leastGroups)
        .sorted(
            Comparator.comparingInt((Long2LongMap.Entry e) -> -Long.bitCount(e.getLongValue()))
                .thenComparingLong(Long2LongMap.Entry::getLongKey))
        .limit(limit)
        .mapToLong(Long2LongMap.Entry::getLongKey)
        .toArray();
  }
}
