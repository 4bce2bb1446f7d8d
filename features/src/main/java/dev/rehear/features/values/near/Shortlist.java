package dev.rehear.features.values.near;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.values.near.SymbolLattice.Kind;
import java.util.Arrays;

/**
 * Picks the phrases worth aligning: those that share the most seeds with what was heard. Reusable,
 * not thread-safe, and allocates only to grow.
 */
final class Shortlist {
  static final int CAPACITY = 12;

  private static final int VOTE = 16;
  private static final int PER_SYMBOL = 6;
  private static final int LONGEST_RUN_OF_LETTERS = 3;

  private final long[] best = new long[CAPACITY];
  private byte[] text = new byte[0];
  private int[] leaves = new int[0];
  private int[] votes = new int[0];
  private int[] voted = new int[0];
  private int length;
  private int spellingLength;
  private int votedCount;
  private int size;

  /** Picks up to {@code wanted} phrases. */
  void pick(NearIndex index, SymbolLattice readings, int wanted) {
    length = 0;
    if (readings.spelled()) {
      traceSpelling(readings, true);
      int first = length;
      spellingLength = first - SeedTrie.FRAME;
      traceSpelling(readings, false);
      if (Arrays.equals(text, 0, first, text, first, length)) {
        length = first;
      }
    } else {
      traceWords(readings);
      if (index.hasSharedWords() && readings.words() > 1) {
        traceJoined(readings);
      }
    }
    vote(index);
    select(index, wanted);
  }

  /**
   * If the first phrase leaves no room for another in the spelling, drops those that are more than
   * so many seeds behind it.
   */
  void narrow(NearIndex index, int beam) {
    if (size > 1 && index.length(phrase(0)) >= spellingLength) {
      long least = (best[0] >> Integer.SIZE) - (long) beam * VOTE;
      while (best[size - 1] >> Integer.SIZE < least) {
        size--;
      }
    }
  }

  int size() {
    return size;
  }

  /** The phrase of a rank, from 0. */
  int phrase(int rank) {
    return ~(int) best[rank];
  }

  /** Writes out each reading of each word between edges, as a phrase of one word is indexed. */
  private void traceWords(SymbolLattice readings) {
    append(Symbols.EDGE);
    for (int reading = 0; reading < readings.size(); reading++) {
      append(readings, reading);
      append(Symbols.EDGE);
    }
    stop();
  }

  /**
   * Writes out the words run together: where many phrases share a word, only such seeds are rare.
   */
  private void traceJoined(SymbolLattice readings) {
    append(Symbols.EDGE);
    for (int reading = 0; reading < readings.size(); reading++) {
      if (readings.kind(reading) == Kind.LITERAL) {
        append(readings, reading);
      }
    }
    append(Symbols.EDGE);
    stop();
  }

  /** Writes out one likely way through a spelling: with long words as initials, or as they are. */
  private void traceSpelling(SymbolLattice readings, boolean initials) {
    append(Symbols.EDGE);
    int gap = 0;
    int reading = 0;
    while (reading < readings.size()) {
      int word = readings.from(reading);
      int chosen = reading;
      for (; reading < readings.size() && readings.from(reading) == word; reading++) {
        if (appeal(readings, reading, initials) > appeal(readings, chosen, initials)) {
          chosen = reading;
        }
      }
      if (word >= gap) {
        append(readings, chosen);
        gap = readings.to(chosen);
      }
    }
    append(Symbols.EDGE);
    stop();
  }

  private static int appeal(SymbolLattice readings, int reading, boolean initials) {
    int symbols = readings.start(reading + 1) - readings.start(reading);
    int words = readings.to(reading) - readings.from(reading);
    Kind kind = readings.kind(reading);
    if (kind == Kind.LITERAL) {
      boolean plain = !initials || symbols == 1;
      return plain ? 1 : symbols <= LONGEST_RUN_OF_LETTERS ? -EditCosts.UNIT / 3 : -EditCosts.UNIT;
    }
    return (initials ? words - 1 : 0) * EditCosts.UNIT / 8 - readings.cost(reading);
  }

  private void vote(NearIndex index) {
    votes = Capacity.ensure(votes, index.size());
    voted = Capacity.ensure(voted, index.size() + 1);
    SeedTrie seeds = index.seeds();
    leaves = Capacity.ensure(leaves, SeedTrie.SHAPES * length);
    int found = seeds.find(text, length, leaves);
    int count = 0;
    for (int i = 0; i < found; i++) {
      int at = seeds.start(leaves[i]);
      int end = seeds.start(leaves[i] + 1);
      do {
        int phrase = seeds.phrase(at);
        voted[count] = phrase;
        count += (votes[phrase] - 1) >>> 31;
        votes[phrase] += VOTE;
      } while (++at != end);
    }
    votedCount = count;
  }

  private void select(NearIndex index, int wanted) {
    size = 0;
    for (int i = 0; i < votedCount; i++) {
      int phrase = voted[i];
      long merit = votes[phrase] - (long) PER_SYMBOL * index.length(phrase);
      long entry = merit << Integer.SIZE | Integer.toUnsignedLong(~phrase);
      votes[phrase] = 0;
      if (size < wanted || entry > best[size - 1]) {
        size = Math.min(size + 1, wanted);
        int at = size - 1;
        for (; at > 0 && best[at - 1] < entry; at--) {
          best[at] = best[at - 1];
        }
        best[at] = entry;
      }
    }
  }

  private void append(SymbolLattice readings, int reading) {
    for (int at = readings.start(reading); at < readings.start(reading + 1); at++) {
      append(Symbols.classOf(readings.symbol(at)));
    }
  }

  private void stop() {
    append(SeedTrie.STOP);
    append(SeedTrie.STOP);
  }

  private void append(int symbolClass) {
    if (length == text.length) {
      text = Arrays.copyOf(text, 2 * length + Symbols.CLASSES);
    }
    text[length++] = (byte) symbolClass;
  }
}
