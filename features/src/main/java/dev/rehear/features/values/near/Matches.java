package dev.rehear.features.values.near;

import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.ValueSink;
import java.util.Arrays;

/**
 * What a search has found of one list: the phrases aligned with the hypothesis at hand, and the
 * values pooled over those before it. Reusable, not thread-safe, and it does not allocate.
 */
final class Matches {
  private final int mostReported;
  private final double chance;
  private final Match[] aligned;
  private final Match[] pooled;
  private int alignedCount;
  private int size;
  private int current;

  /** Makes room for so many spans of each hypothesis to be searched, both said and spelled. */
  Matches(Tuning tuning, int spans) {
    mostReported = tuning.count(Constant.NEAR_REPORTED);
    chance = tuning.get(Constant.NEAR_CHANCE);
    aligned = new Match[spans * 2 * Shortlist.CAPACITY];
    pooled = new Match[tuning.count(Constant.NEAR_HYPOTHESES) * aligned.length];
    Arrays.setAll(aligned, i -> new Match());
    Arrays.setAll(pooled, i -> new Match());
  }

  void clear() {
    alignedCount = 0;
    size = 0;
  }

  /** The number of matches with the hypothesis at hand. */
  int count() {
    return alignedCount;
  }

  Match get(int i) {
    return aligned[i];
  }

  /** The first of those with the most evidence. There must be one. */
  Match strongest() {
    Match strongest = aligned[0];
    for (int i = 1; i < alignedCount; i++) {
      strongest = aligned[i].evidence > strongest.evidence ? aligned[i] : strongest;
    }
    return strongest;
  }

  /** A match to fill in, which counts once it is {@linkplain #keepAbove kept}. */
  Match next() {
    return aligned[alignedCount];
  }

  /** Keeps the match that was filled in, if it has words and more than this evidence. */
  void keepAbove(float evidence) {
    Match match = next();
    if (match.evidence > evidence && match.from < match.to) {
      match.odds = Math.exp(match.evidence);
      alignedCount++;
    }
  }

  /** Drops each match after the first so many that finds one of those again. */
  void dropRepeats(int earlier) {
    int kept = earlier;
    for (int i = earlier; i < alignedCount; i++) {
      if (!repeats(aligned[i], earlier)) {
        swap(aligned, i, kept++);
      }
    }
    alignedCount = kept;
  }

  /** Whether a match takes just these words, and plainly. */
  boolean explains(int from, int to) {
    for (int i = 0; i < alignedCount; i++) {
      if (aligned[i].from == from && aligned[i].to == to && aligned[i].isPlain()) {
        return true;
      }
    }
    return false;
  }

  /**
   * Drops the matches that lie mostly within another list's, unless they have enough evidence.
   *
   * @return whether any such match stays
   */
  boolean giveWayTo(Match other, float enough, Words words) {
    boolean contested = false;
    int kept = 0;
    for (int i = 0; i < alignedCount; i++) {
      Match match = aligned[i];
      boolean within = match.liesMostlyIn(other, words);
      if (!within || match.evidence >= enough) {
        contested |= within;
        swap(aligned, i, kept++);
      }
    }
    alignedCount = kept;
    return contested;
  }

  /**
   * Ends a hypothesis, and shares its weight among the phrases that compete for its words, and
   * chance.
   */
  void pool(NearIndex index, int hypothesis, double weight) {
    for (int i = 0; i < alignedCount; i++) {
      Match match = aligned[i];
      double total = index.size() * chance;
      for (int other = 0; other < alignedCount; other++) {
        total += match.overlaps(aligned[other]) ? aligned[other].odds : 0;
      }
      match.hypothesis = hypothesis;
      match.belief = weight * match.odds / total;
      matchFor(index.value(match.phrase)).absorb(match);
    }
    alignedCount = 0;
  }

  /** Gives the sink the strongest few values that have at least a share of the first's belief. */
  void report(double share, ValueSink sink) {
    int count = Math.min(size, mostReported);
    for (int rank = 0; rank < count; rank++) {
      for (int other = rank + 1; other < size; other++) {
        if (pooled[other].belief > pooled[rank].belief) {
          swap(pooled, rank, other);
        }
      }
    }
    while (count > 1 && pooled[count - 1].belief < share * pooled[0].belief) {
      count--;
    }
    for (current = 0; current < count; current++) {
      Match match = reported();
      sink.found(match.from, match.to, match.value, (float) match.cost / EditCosts.UNIT);
    }
    current = 0;
  }

  /** The value that the sink is taking. */
  Match reported() {
    return pooled[current];
  }

  /** The log of its belief less that of the strongest other value, or NaN if there is none. */
  float lead() {
    int rival = current == 0 ? 1 : 0;
    return rival < size ? reported().logBelief() - pooled[rival].logBelief() : Float.NaN;
  }

  private boolean repeats(Match match, int earlier) {
    for (int i = 0; i < earlier; i++) {
      if (aligned[i].phrase == match.phrase && aligned[i].overlaps(match)) {
        return true;
      }
    }
    return false;
  }

  private static void swap(Match[] matches, int first, int second) {
    Match match = matches[first];
    matches[first] = matches[second];
    matches[second] = match;
  }

  private Match matchFor(String value) {
    for (int i = 0; i < size; i++) {
      if (pooled[i].value.hashCode() == value.hashCode() && pooled[i].value.equals(value)) {
        return pooled[i];
      }
    }
    return pooled[size++].reset(value);
  }
}
