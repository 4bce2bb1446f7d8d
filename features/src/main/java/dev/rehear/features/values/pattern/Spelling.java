package dev.rehear.features.values.pattern;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.near.EditCosts;
import dev.rehear.features.values.near.LetterConfusions;
import dev.rehear.features.values.near.SymbolLattice;
import dev.rehear.features.values.near.SymbolLattice.Kind;
import dev.rehear.features.values.spoken.OrdinaryWords;
import java.util.Arrays;

/**
 * One hypothesis read as a spelling, priced for a pattern. A list has few values and a pattern has
 * millions, so here an ordinary word is much less readily taken for letters. Reusable.
 */
final class Spelling {
  // Kinds of character, as bits.
  private static final int FIGURE = 1;
  private static final int LETTER = 2;

  private final SymbolLattice lattice = new SymbolLattice();
  private final LetterConfusions confusions;
  private final OrdinaryWords ordinary;
  private final float ordinaryCost;
  private final float letterCost;
  private float[] costs = new float[0];

  /** For each gap, the kinds of character that are plainly spelled just before and after it. */
  private int[] before = new int[0];

  private int[] after = new int[0];

  Spelling(LetterConfusions confusions, OrdinaryWords ordinary, Tuning tuning) {
    this.confusions = confusions;
    this.ordinary = ordinary;
    ordinaryCost = tuning.get(Constant.CODE_ORDINARY_WORD);
    letterCost = tuning.get(Constant.CODE_UNSPELLED_LETTER);
  }

  void read(Words words, int hypothesis) {
    int first = words.first(hypothesis);
    lattice.read(words, first, words.limit(hypothesis), confusions, true);
    costs = Capacity.ensure(costs, lattice.size());
    before = Capacity.ensure(before, lattice.words() + 1);
    after = Capacity.ensure(after, lattice.words() + 1);
    Arrays.fill(before, 0, lattice.words() + 1, 0);
    Arrays.fill(after, 0, lattice.words() + 1, 0);
    for (int reading = 0; reading < lattice.size(); reading++) {
      int word = first + lattice.from(reading);
      costs[reading] = price(words, word, reading);
      // A word in capitals may be a code by itself, but is as often an abbreviation beside one.
      boolean abbreviation = isRunOfLetters(words, word, reading) && length(reading) > 1;
      if (costs[reading] == 0 && length(reading) > 0 && !abbreviation) {
        int next = first + lattice.to(reading);
        boolean parted = next < words.limit(hypothesis) && words.followsComma(next);
        after[lattice.from(reading)] |= words.followsComma(word) ? 0 : firstKind(reading);
        before[lattice.to(reading)] |= parted ? 0 : lastKind(reading);
      }
    }
  }

  SymbolLattice lattice() {
    return lattice;
  }

  /** What a reading adds to a code's distance. */
  float cost(int reading) {
    return costs[reading];
  }

  /** The number of characters that a reading gives. */
  int length(int reading) {
    return lattice.start(reading + 1) - lattice.start(reading);
  }

  /** Whether the spelling goes on before a reading with more of the same, figures or letters. */
  boolean continuesBefore(int reading) {
    return (before[lattice.from(reading)] & firstKind(reading)) != 0;
  }

  boolean continuesAfter(int reading) {
    return (after[lattice.to(reading)] & lastKind(reading)) != 0;
  }

  /** Whether a reading gives figures for a word that has none, as "twelve" does. */
  boolean isNumberWord(int reading) {
    return lattice.kind(reading) == Kind.KNOWN
        && length(reading) > 0
        && lastKind(reading) == FIGURE;
  }

  /** Whether it is a word such as "twenty" or "hundred", read with all its zeros. */
  boolean isRound(int reading) {
    return isNumberWord(reading)
        && length(reading) > 1
        && lattice.symbol(lattice.start(reading + 1) - 1) == '0'
        && lattice.symbol(lattice.start(reading)) != '1';
  }

  /** How many of such a word's zeros this reading leaves for the next words: 1 in "twenty one". */
  int zerosLeft(int reading) {
    int zeros = 0;
    for (int other = reading - 1;
        other >= 0 && lattice.from(other) == lattice.from(reading);
        other--) {
      if (lattice.kind(reading) == Kind.KNOWN
          && isRound(other)
          && lattice.cost(other) < lattice.cost(reading)) {
        zeros = Math.max(zeros, length(other) - length(reading));
      }
    }
    return zeros;
  }

  private float price(Words words, int word, int reading) {
    float cost = lattice.cost(reading) / (float) EditCosts.UNIT;
    boolean isOrdinary = ordinary.has(words.hash(word));
    return switch (lattice.kind(reading)) {
      case LITERAL -> literalPrice(words, word, reading, isOrdinary);
      case INITIAL -> cost + (isOrdinary ? ordinaryCost : 2 * letterCost);
      // "Are" and "to" say a character exactly, and "is" and "the" only sound like one.
      case KNOWN ->
          isOrdinary && length(reading) > 0 && lattice.to(reading) == lattice.from(reading) + 1
              ? cost + (cost == 0 ? letterCost : ordinaryCost / 2)
              : cost;
      case SKIPPED, RESPELLED -> Float.POSITIVE_INFINITY;
    };
  }

  private float literalPrice(Words words, int word, int reading, boolean isOrdinary) {
    if (length(reading) == 0) {
      // What looks like a range, "55-90", is three words.
      return words.chars(word)[words.start(word)] == '-' ? 0 : Float.POSITIVE_INFINITY;
    }
    if (!isRunOfLetters(words, word, reading)) {
      return 0;
    }
    if (length(reading) == 1 || words.isInCapitals(word)) {
      return isOrdinary ? letterCost * length(reading) : 0;
    }
    // As letters, a word that spells a character ("two", "mike") is as unlikely as an ordinary one.
    boolean spells =
        reading + 1 < lattice.size()
            && lattice.kind(reading + 1) == Kind.KNOWN
            && lattice.to(reading + 1) == lattice.to(reading);
    return length(reading) * (isOrdinary || spells ? ordinaryCost : letterCost);
  }

  private boolean isRunOfLetters(Words words, int word, int reading) {
    boolean letters = lattice.kind(reading) == Kind.LITERAL;
    for (int at = lattice.start(reading);
        letters && !words.isPlain(word) && at < lattice.start(reading + 1);
        at++) {
      letters = kind(lattice.symbol(at)) == LETTER;
    }
    return letters;
  }

  private int firstKind(int reading) {
    return kind(lattice.symbol(lattice.start(reading)));
  }

  private int lastKind(int reading) {
    return kind(lattice.symbol(lattice.start(reading + 1) - 1));
  }

  private static int kind(char c) {
    return c >= '0' && c <= '9' ? FIGURE : LETTER;
  }
}
