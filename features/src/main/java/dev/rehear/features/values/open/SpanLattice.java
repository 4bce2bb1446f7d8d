package dev.rehear.features.values.open;

import static dev.rehear.features.values.open.SpanScores.AFTER;
import static dev.rehear.features.values.open.SpanScores.ANY;
import static dev.rehear.features.values.open.SpanScores.BEFORE;
import static dev.rehear.features.values.open.SpanScores.FINAL;
import static dev.rehear.features.values.open.SpanScores.FIRST;
import static dev.rehear.features.values.open.SpanScores.INSIDE;
import static dev.rehear.features.values.open.SpanScores.LAST;
import static dev.rehear.features.values.open.SpanScores.WHOLE;
import static dev.rehear.features.values.open.SpanWeights.LONGS;

import dev.rehear.features.text.Capacity;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Weighs every way to mark spans in one hypothesis: the backward half of the forward-backward
 * algorithm. Reusable and not thread-safe.
 *
 * <p>A state is a position, the slot of the last span before it, and whether that span ends just
 * there. Its <i>total</i> is the summed weight of all ways to go on from it. So the probability of
 * a step is its weight, with the total of where it leads, over the total of where it starts. An
 * <i>opening</i> is the spans that start at one position in one slot, unless all are negligible.
 */
public final class SpanLattice {
  /** No span has more words. */
  public static final int LONGEST_SPAN = 80;

  /** Totals are scaled back to 1 when they pass this, long before a product could overflow. */
  private static final double LARGE = 1e20;

  // What a word weighs in a slot: as the first of a span; as any word of one; as the last, with all
  // that follows; and with all ways to go on with a span that has reached it.
  private static final int STARTING = 0;
  private static final int WITHIN = 1;
  private static final int CLOSING = 2;
  private static final int REST = 3;
  private static final int FACTORS = 4;

  private final SpanScores scores;
  private final double negligible;
  private @Nullable GoalWeights goal;
  private int slots;
  private int states;

  // For each position, and each slot or state there.
  private double[] scales = new double[0];
  private int[] openingLimits = new int[0];
  private double[] factors = new double[0];
  private double[] totals = new double[0];

  private double[] raisedCeilings = new double[0];

  // For each opening, from the last position to the first.
  private int[] openingSlots = new int[0];
  private double[] openingWeights = new double[0];
  private int[] firstSpans = new int[1];
  private int openings;

  private double[] spans = new double[0];

  /** Leaves out the spans that weigh less than {@code negligible} times what else could follow. */
  public SpanLattice(SpanScores scores, double negligible) {
    this.scores = scores;
    this.negligible = negligible;
  }

  static int states(int slots) {
    return 2 * (slots + 1);
  }

  static int state(int previous, boolean adjacent) {
    return 2 * previous + (adjacent ? 1 : 0);
  }

  /** Follows {@link SpanScores#readHypothesis}. */
  public void read(GoalWeights weights) {
    goal = weights;
    slots = scores.slots();
    states = states(slots);
    int size = scores.size();
    reserve(size + 1);
    end(size);
    for (int position = size - 1; position >= 0; position--) {
      double least = negligible * total(position + 1, scores.start(), false);
      boolean hasBonuses =
          position == 0 || scores.firstPhrase(position) < scores.firstPhrase(position + 1);
      double[] ceilings = hasBonuses ? withBonuses(position, weights) : weights.ceilings();
      passOver(position);
      for (int first = 0; first < slots; first += Long.SIZE) {
        long hopeful = weighWord(position, first, ceilings, least);
        for (; hopeful != 0; hopeful &= hopeful - 1) {
          int slot = first + Long.numberOfTrailingZeros(hopeful);
          int count = weighSpans(position, slot, weights, ceilings[slot], least);
          if (hasBonuses) {
            addBonuses(position, slot, count);
          }
          keepOpening(position, slot, count, weights, least);
        }
      }
      openingLimits[position] = openings;
      scales[position] = total(position, scores.start(), false) > LARGE ? rescale(position) : 1;
    }
  }

  /** The total of a state. */
  public double total(int position, int previous, boolean adjacent) {
    return totals[position * states + state(previous, adjacent)];
  }

  /** What any step from a position is multiplied by, which keeps the totals within range. */
  public double scale(int position) {
    return scales[position];
  }

  /** The weight of letting a span in a slot be the next. */
  public double transition(int previous, boolean adjacent, int slot) {
    return Objects.requireNonNull(goal).transition(state(previous, adjacent), slot);
  }

  public int firstOpening(int position) {
    return openingLimits[position + 1];
  }

  /** The opening after a position's last. */
  public int openingLimit(int position) {
    return openingLimits[position];
  }

  public int slot(int opening) {
    return openingSlots[opening];
  }

  /** The number of words in an opening's longest span. */
  public int longest(int opening) {
    return firstSpans[opening + 1] - firstSpans[opening];
  }

  /** The weight of its span of so many words, times the total of the state after it. */
  public double span(int opening, int words) {
    return spans[firstSpans[opening] + words - 1];
  }

  /** The sum of that over all its spans. */
  public double spans(int opening) {
    return openingWeights[opening];
  }

  private void end(int size) {
    openings = 0;
    openingLimits[size] = 0;
    for (int previous = 0; previous <= slots; previous++) {
      double ending =
          previous < slots ? Levels.exp(scores.level(scores.turn(previous) + FINAL)) : 1;
      totals[size * states + state(previous, false)] = ending;
      totals[size * states + state(previous, true)] = ending;
    }
    for (int slot = 0; slot < slots; slot++) {
      factors[FACTORS * (size * slots + slot) + REST] = 0;
    }
  }

  /**
   * Weighs a word in up to 64 slots, and returns a bit for each in which a span from it may not be
   * negligible. Which those are cannot be predicted, so this does not branch on them.
   */
  private long weighWord(int position, int first, double[] ceilings, double least) {
    long[] cells = scores.levels();
    int turn = Levels.longOf(scores.turn(0));
    int third = Levels.longOf(scores.word(position - 3, 0));
    int second = Levels.longOf(scores.word(position - 2, 0));
    int last = Levels.longOf(scores.word(position - 1, 0));
    int word = Levels.longOf(scores.word(position, 0));
    int next = Levels.longOf(scores.word(position + 1, 0));
    int further = Levels.longOf(scores.word(position + 2, 0));
    long hopeful = 0;
    for (int slot = first, limit = Math.min(slots, first + Long.SIZE); slot < limit; slot++) {
      int i = LONGS * slot;
      double start =
          Levels.exp(
              Levels.get(cells, turn + i, ANY)
                  + Levels.get(cells, word + i, FIRST)
                  + Levels.get(cells, last + i, BEFORE)
                  + Levels.get(cells, second + i, BEFORE + 1)
                  + Levels.get(cells, third + i, BEFORE + 2));
      int ending =
          Levels.get(cells, word + i, LAST)
              + Levels.get(cells, next + i, AFTER)
              + Levels.get(cells, further + i, AFTER + 1);
      double within = Levels.exp(Levels.get(cells, word + i, INSIDE));
      double closing = Levels.exp(ending) * total(position + 1, slot, true);
      int at = FACTORS * (position * slots + slot);
      double rest = within * (closing + factors[at + FACTORS * slots + REST]);
      factors[at + STARTING] = start;
      factors[at + WITHIN] = within;
      factors[at + CLOSING] = closing;
      factors[at + REST] = rest;
      hopeful |= Double.doubleToRawLongBits(least - ceilings[slot] * start * rest) >>> 63 << slot;
    }
    return hopeful;
  }

  /** Starts a position's totals with the ways in which no span starts there. */
  private void passOver(int position) {
    for (int previous = 0; previous <= slots; previous++) {
      double total = total(position + 1, previous, false);
      totals[position * states + state(previous, false)] = total;
      totals[position * states + state(previous, true)] = total;
    }
  }

  /** Weighs the spans from a position in a slot as the next opening's, and returns their number. */
  private int weighSpans(int from, int slot, GoalWeights weights, double ceiling, double least) {
    int most = Math.min(LONGEST_SPAN, scores.size() - from);
    int first = firstSpans[openings];
    if (first + most > spans.length) {
      spans = Capacity.ensure(spans, first + most);
    }
    int at = FACTORS * (from * slots + slot);
    double weight = factors[at + STARTING];
    int count = 0;
    do {
      weight *= factors[at + WITHIN];
      spans[first + count] = weight * factors[at + CLOSING] * weights.length(count + 1, slot);
      count++;
      at += FACTORS * slots;
    } while (ceiling * weight * factors[at + REST] > least && count < most);
    return count;
  }

  /** Adds those spans to their position's totals, unless they are negligible after all. */
  private void keepOpening(int from, int slot, int count, GoalWeights weights, double least) {
    int first = firstSpans[openings];
    double sum = spans[first];
    for (int i = 1; i < count; i++) {
      sum += spans[first + i];
    }
    if (sum * weights.bestTransition(slot) > least) {
      openingSlots[openings] = slot;
      openingWeights[openings++] = sum;
      firstSpans[openings] = first + count;
      for (int state = 0, row = from * states; state < states; state++) {
        totals[row + state] += weights.transition(state, slot) * sum;
      }
    }
  }

  /** The goal's ceilings, raised by the most that {@link #addBonuses} can give. */
  private double[] withBonuses(int from, GoalWeights weights) {
    for (int slot = 0; slot < slots; slot++) {
      int most = 0;
      for (int phrase = scores.firstPhrase(from); phrase < scores.firstPhrase(from + 1); phrase++) {
        most = Math.max(most, scores.level(scores.phrase(phrase, slot)));
      }
      int whole = from == 0 ? Math.max(0, scores.level(scores.turn(slot) + WHOLE)) : 0;
      raisedCeilings[slot] = weights.ceilings()[slot] * Levels.exp(most + whole);
    }
    return raisedCeilings;
  }

  /** Weighs what only a span as a whole shows. */
  private void addBonuses(int from, int slot, int count) {
    int first = firstSpans[openings];
    for (int phrase = scores.firstPhrase(from); phrase < scores.firstPhrase(from + 1); phrase++) {
      int words = scores.phraseEnd(phrase) - from;
      if (words <= count) {
        spans[first + words - 1] *= Levels.exp(scores.level(scores.phrase(phrase, slot)));
      }
    }
    if (count == scores.size()) {
      spans[first + count - 1] *= Levels.exp(scores.level(scores.turn(slot) + WHOLE));
    }
  }

  private double rescale(int position) {
    double scale = 1 / total(position, scores.start(), false);
    for (int state = 0; state < states; state++) {
      totals[position * states + state] *= scale;
    }
    for (int slot = 0; slot < slots; slot++) {
      factors[FACTORS * (position * slots + slot) + WITHIN] *= scale;
      factors[FACTORS * (position * slots + slot) + REST] *= scale;
    }
    return scale;
  }

  private void reserve(int positions) {
    if (positions > scales.length) {
      scales = Capacity.ensure(scales, positions);
      openingLimits = Capacity.ensure(openingLimits, positions);
    }
    if (slots > raisedCeilings.length) {
      raisedCeilings = new double[slots];
    }
    int cells = positions * (slots + 1);
    if (cells > openingSlots.length) {
      openingSlots = Capacity.ensure(openingSlots, cells);
      openingWeights = new double[openingSlots.length];
      firstSpans = new int[openingSlots.length];
      factors = new double[FACTORS * openingSlots.length];
      totals = new double[2 * openingSlots.length];
    }
  }
}
