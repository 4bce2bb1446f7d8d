package dev.rehear.features.values.pattern;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.ValueSink;
import dev.rehear.features.values.near.LetterConfusions;
import dev.rehear.features.values.near.SymbolLattice;
import dev.rehear.features.values.spoken.OrdinaryWords;
import java.util.Arrays;

/**
 * Finds the codes that fit a pattern, by a beam search over the ways to read a hypothesis as a
 * spelling. A part of a longer spelling is no code. A workspace: not thread-safe, and it allocates
 * only to grow.
 */
public final class PatternMatcher {
  /** The partial codes that are kept at one gap between words: recall against time. */
  private static final int BEAM = 32;

  /** The most codes in one hypothesis, rivals included. */
  private static final int MOST_CODES = 64;

  /** No reading has more words than "T as in Tommy", so only so many gaps are in use at once. */
  private static final int GAPS = 5;

  /** In place of zeros to come: the last word was round, so "one" after it is no new figure. */
  private static final int AFTER_ROUND = -1;

  private final Spelling spelling;
  private final SymbolLattice lattice;
  private final float farthest;
  private final float unlikely;
  private final CodePaths paths = new CodePaths();
  private final Partial[][] beams = new Partial[GAPS][];
  private final int[] beamSizes = new int[GAPS];
  private final Partial empty = new Partial();
  private final Partial next = new Partial();
  private final Chars text = new Chars();
  private final Partial[] codes = Capacity.ensureFilled(new Partial[0], MOST_CODES, Partial::new);
  private int codeCount;

  /** The start of a code, or a whole one. */
  private static final class Partial {
    int path;
    int from;
    int to;
    int zerosToCome;
    float cost;

    /** Stands for its characters. */
    long key;

    /** Whether the spelling goes on before it. */
    boolean isTail;

    void copy(Partial other) {
      path = other.path;
      from = other.from;
      to = other.to;
      zerosToCome = other.zerosToCome;
      cost = other.cost;
      key = other.key;
      isTail = other.isTail;
    }
  }

  public PatternMatcher(LetterConfusions confusions, OrdinaryWords ordinary, Tuning tuning) {
    spelling = new Spelling(confusions, ordinary, tuning);
    lattice = spelling.lattice();
    farthest = tuning.get(Constant.CODE_DISTANCE);
    unlikely = tuning.get(Constant.CODE_ORDINARY_WORD);
    for (int gap = 0; gap < GAPS; gap++) {
      beams[gap] = Capacity.ensureFilled(new Partial[0], BEAM, Partial::new);
    }
  }

  /** Reports the codes of every hypothesis. Rivals may have different spans. */
  public void find(CodePattern pattern, Words words, ValueSink sink) {
    for (int hypothesis = 0; hypothesis < words.hypotheses(); hypothesis++) {
      spelling.read(words, hypothesis);
      search(pattern);
      for (int i = 0; i < codeCount; i++) {
        report(codes[i], words.first(hypothesis), sink);
      }
    }
  }

  private void search(CodePattern pattern) {
    paths.clear(pattern);
    codeCount = 0;
    Arrays.fill(beamSizes, 0);
    int reading = 0;
    for (int gap = 0; gap < lattice.words(); gap++) {
      for (; reading < lattice.size() && lattice.from(reading) == gap; reading++) {
        if (spelling.length(reading) > 0) {
          empty.from = gap;
          empty.isTail = spelling.continuesBefore(reading);
          extend(empty, reading);
        }
        for (int i = 0; i < beamSizes[gap % GAPS]; i++) {
          extend(beams[gap % GAPS][i], reading);
        }
      }
      beamSizes[gap % GAPS] = 0;
    }
  }

  private void extend(Partial start, int reading) {
    if (start.cost + spelling.cost(reading) > farthest) {
      return;
    }
    next.copy(start);
    next.to = lattice.to(reading);
    next.cost += spelling.cost(reading);
    if (!countZeros(reading)) {
      return;
    }
    int from = start.path;
    int to = from + 1;
    for (int at = lattice.start(reading); at < lattice.start(reading + 1) && from < to; at++) {
      int newest = paths.size();
      paths.extend(from, to, lattice.symbol(at));
      next.key = Hashes.pair(next.key, lattice.symbol(at));
      from = newest;
      to = paths.size();
    }
    for (next.path = from; next.path < to; next.path++) {
      keep();
      if (next.zerosToCome <= 0 && spelling.length(reading) > 0 && paths.isWhole(next.path)) {
        finish(reading);
      }
    }
  }

  /** Holds "twenty one" to 21 and "two hundred five" to 205; false if the reading cannot follow. */
  private boolean countZeros(int reading) {
    int left = spelling.zerosLeft(reading);
    int figures = spelling.length(reading) + left;
    if (next.zerosToCome > 0 && figures > 0) {
      if (!spelling.isNumberWord(reading) || figures != next.zerosToCome) {
        return false;
      }
    } else if (next.zerosToCome == AFTER_ROUND && figures == 1 && spelling.isNumberWord(reading)) {
      next.cost += unlikely;
    }
    if (figures > 0) {
      next.zerosToCome = spelling.isRound(reading) ? AFTER_ROUND : left;
    }
    return true;
  }

  /** Puts the next partial code in its gap's beam, in place of its double or of the costliest. */
  private void keep() {
    Partial[] beam = beams[next.to % GAPS];
    int size = beamSizes[next.to % GAPS];
    int replaced = size < BEAM ? size : 0;
    for (int i = 0; i < size; i++) {
      Partial kept = beam[i];
      if (kept.key == next.key
          && kept.from == next.from
          && kept.zerosToCome == next.zerosToCome
          && paths.place(kept.path) == paths.place(next.path)) {
        replaced = i;
        break;
      }
      replaced = size == BEAM && kept.cost > beam[replaced].cost ? i : replaced;
    }
    if (replaced == size || next.cost < beam[replaced].cost) {
      beam[replaced].copy(next);
      beamSizes[next.to % GAPS] = Math.max(size, replaced + 1);
    }
  }

  /** A code that is written as one word stands by itself, whatever is beside it. */
  private void finish(int lastReading) {
    boolean oneWord =
        next.to == next.from + 1
            && lattice.kind(lastReading) == SymbolLattice.Kind.LITERAL
            && spelling.length(lastReading) > 2;
    if ((oneWord || !(next.isTail || spelling.continuesAfter(lastReading)))
        && codeCount < MOST_CODES) {
      codes[codeCount++].copy(next);
    }
  }

  private void report(Partial code, int firstWord, ValueSink sink) {
    float cost = code.cost;
    for (int i = 0; i < codeCount; i++) {
      Partial other = codes[i];
      if (other != code && other.from < code.to && code.from < other.to) {
        if (other.cost + unlikely / 2 < code.cost) {
          return;
        }
        // Of "one two three for", the whole is likelier than its start.
        boolean isInside =
            other.from <= code.from
                && other.to >= code.to
                && other.to - other.from > code.to - code.from;
        cost = isInside ? Math.max(cost, other.cost + unlikely / 4) : cost;
      }
    }
    paths.write(code.path, text.clear());
    sink.found(firstWord + code.from, firstWord + code.to, text, cost);
  }
}
