package dev.rehear.features.values.open;

import static dev.rehear.features.values.open.SpanScores.ADJACENT;
import static dev.rehear.features.values.open.SpanScores.AFTER;
import static dev.rehear.features.values.open.SpanScores.ANY;
import static dev.rehear.features.values.open.SpanScores.BEFORE;
import static dev.rehear.features.values.open.SpanScores.FINAL;
import static dev.rehear.features.values.open.SpanScores.FIRST;
import static dev.rehear.features.values.open.SpanScores.INSIDE;
import static dev.rehear.features.values.open.SpanScores.LAST;
import static dev.rehear.features.values.open.SpanScores.WHOLE;
import static dev.rehear.features.values.open.SpanScores.WORDS_AFTER;
import static dev.rehear.features.values.open.SpanScores.WORDS_BEFORE;
import static dev.rehear.features.values.open.SpanWeights.WIDTH;

import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Capacity;

/**
 * Weighs every way to mark spans in one hypothesis: the backward half of the forward-backward
 * algorithm. Reusable and not thread-safe.
 *
 * <p>A state is a position, the slot of the last span before it, and whether that span ends just
 * there. Its <i>total</i> is the summed weight of all ways to go on from it. So the probability of
 * a step is its weight, with the total of where it leads, over the total of where it starts.
 */
public final class SpanLattice {
  /** No span has more words. */
  public static final int LONGEST_SPAN = 80;

  private final SpanScores scores;
  private final double negligible;
  private int slots;
  private int states;

  // For the goal.
  private double[] lengths = new double[0];
  private double[] adjacentTransitions = new double[0];
  private double[] distantTransitions = new double[0];

  // For each position, and each slot or state there.
  private double[] scales = new double[0];
  private double[] insides = new double[0];
  private double[] closings = new double[0];
  private double[] openings = new double[0];
  private double[] adjacentTotals = new double[0];
  private double[] distantTotals = new double[0];
  private int[] firstSpans = new int[0];
  private int[] longest = new int[0];

  private double[] spans = new double[0];
  private int spanCount;

  /** Leaves out the spans that start with words whose weight is under {@code negligible}. */
  public SpanLattice(SpanScores scores, double negligible) {
    this.scores = scores;
    this.negligible = negligible;
  }

  /** Follows {@link SpanScores#readGoal}. */
  public void readGoal() {
    slots = scores.slots();
    states = slots + 1;
    lengths = Capacity.ensure(lengths, slots * WIDTH);
    adjacentTransitions = Capacity.ensure(adjacentTransitions, states * slots);
    distantTransitions = Capacity.ensure(distantTransitions, states * slots);
    for (int slot = 0; slot < slots; slot++) {
      for (int i = 0; i < WIDTH; i++) {
        lengths[slot * WIDTH + i] = FastMath.exp(scores.get(scores.length(1, slot) + i));
      }
      for (int previous = 0; previous < states; previous++) {
        int cell = scores.transition(previous, slot);
        float any = scores.get(cell + ANY);
        distantTransitions[previous * slots + slot] = FastMath.exp(any);
        adjacentTransitions[previous * slots + slot] =
            FastMath.exp(any + scores.get(cell + ADJACENT));
      }
    }
  }

  /** Follows {@link SpanScores#readHypothesis}. */
  public void readHypothesis() {
    int size = scores.size();
    reserve(size + 1, (size + 1) * states);
    for (int previous = 0; previous < states; previous++) {
      double ending =
          previous < slots ? FastMath.exp(scores.get(scores.turn(previous) + FINAL)) : 1;
      adjacentTotals[size * states + previous] = ending;
      distantTotals[size * states + previous] = ending;
    }
    spanCount = 0;
    for (int position = size - 1; position >= 0; position--) {
      for (int slot = 0; slot < slots; slot++) {
        weighWord(position, slot);
        weighSpans(position, slot);
      }
      total(position);
    }
  }

  /** The total of a state. */
  public double total(int position, int previous, boolean adjacent) {
    return (adjacent ? adjacentTotals : distantTotals)[position * states + previous];
  }

  /** What any step from a position is multiplied by, which keeps the totals near 1. */
  public double scale(int position) {
    return scales[position];
  }

  /** The weight of letting a span in a slot be the next. */
  public double transition(int previous, boolean adjacent, int slot) {
    return (adjacent ? adjacentTransitions : distantTransitions)[previous * slots + slot];
  }

  /** The weight of a span, times the total of the state after it. */
  public double span(int from, int to, int slot) {
    return spans[firstSpans[from * states + slot] + to - from - 1];
  }

  /** The sum of that over all the spans from a position in a slot. */
  public double spans(int from, int slot) {
    return openings[from * states + slot];
  }

  /** Where the longest of those ends. */
  public int limit(int from, int slot) {
    return from + longest[from * states + slot];
  }

  private void weighWord(int position, int slot) {
    int cell = scores.word(position, slot);
    float closing = scores.get(cell + LAST);
    for (int i = 0; i < WORDS_AFTER; i++) {
      closing += scores.get(scores.word(position + 1 + i, slot) + AFTER + i);
    }
    int at = position * states + slot;
    insides[at] = FastMath.exp(scores.get(cell + INSIDE));
    closings[at] = FastMath.exp(closing) * adjacentTotals[at + states];
  }

  private void weighSpans(int from, int slot) {
    float opening =
        scores.get(scores.turn(slot) + ANY) + scores.get(scores.word(from, slot) + FIRST);
    for (int i = 0; i < WORDS_BEFORE; i++) {
      opening += scores.get(scores.word(from - 1 - i, slot) + BEFORE + i);
    }
    int most = Math.min(LONGEST_SPAN, scores.size() - from);
    if (spanCount + most > spans.length) {
      spans = Capacity.ensure(spans, spanCount + most);
    }
    int here = from * states + slot;
    int count = 0;
    double weight = FastMath.exp(opening);
    for (int at = here; count < most && (count == 0 || weight > negligible); at += states) {
      weight *= insides[at];
      double length = lengths[slot * WIDTH + SpanScores.lengthClass(count + 1)];
      spans[spanCount + count++] = weight * closings[at] * length;
    }
    addBonuses(from, slot, count);
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += spans[spanCount + i];
    }
    openings[here] = sum;
    firstSpans[here] = spanCount;
    longest[here] = count;
    spanCount += count;
  }

  /** Weighs what only the span as a whole shows. */
  private void addBonuses(int from, int slot, int count) {
    for (int phrase = scores.firstPhrase(from); phrase < scores.firstPhrase(from + 1); phrase++) {
      int words = scores.phraseEnd(phrase) - from;
      if (words <= count) {
        spans[spanCount + words - 1] *= FastMath.exp(scores.get(scores.phrase(phrase, slot)));
      }
    }
    if (count == scores.size()) {
      spans[spanCount + count - 1] *= FastMath.exp(scores.get(scores.turn(slot) + WHOLE));
    }
  }

  private void total(int position) {
    int at = position * states;
    for (int previous = 0; previous < states; previous++) {
      double adjacent = distantTotals[at + states + previous];
      double distant = adjacent;
      for (int slot = 0; slot < slots; slot++) {
        adjacent += adjacentTransitions[previous * slots + slot] * openings[at + slot];
        distant += distantTransitions[previous * slots + slot] * openings[at + slot];
      }
      adjacentTotals[at + previous] = adjacent;
      distantTotals[at + previous] = distant;
    }
    double scale = 1 / distantTotals[at + scores.start()];
    scales[position] = scale;
    for (int i = at; i < at + states; i++) {
      adjacentTotals[i] *= scale;
      distantTotals[i] *= scale;
    }
    for (int i = at; i < at + slots; i++) {
      insides[i] *= scale;
    }
  }

  private void reserve(int positions, int cells) {
    if (positions > scales.length) {
      scales = Capacity.ensure(scales, positions);
    }
    if (cells > insides.length) {
      insides = Capacity.ensure(insides, cells);
      closings = Capacity.ensure(closings, cells);
      openings = Capacity.ensure(openings, cells);
      adjacentTotals = Capacity.ensure(adjacentTotals, cells);
      distantTotals = Capacity.ensure(distantTotals, cells);
      firstSpans = Capacity.ensure(firstSpans, cells);
      longest = Capacity.ensure(longest, cells);
    }
  }
}
