package dev.rehear.features.values.open;

import static dev.rehear.features.values.open.SpanScores.AFTER;
import static dev.rehear.features.values.open.SpanScores.ANY;
import static dev.rehear.features.values.open.SpanScores.BEFORE;
import static dev.rehear.features.values.open.SpanScores.FINAL;
import static dev.rehear.features.values.open.SpanScores.FIRST;
import static dev.rehear.features.values.open.SpanScores.INSIDE;
import static dev.rehear.features.values.open.SpanScores.LAST;
import static dev.rehear.features.values.open.SpanScores.WHOLE;
import static dev.rehear.features.values.open.SpanWeights.WIDTH;

import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Capacity;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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
  private @Nullable GoalWeights goal;
  private int slots;
  private int states;

  // For each position, and each slot or state there.
  private double[] scales = new double[0];
  private double[] insides = new double[0];
  private double[] closings = new double[0];
  private double[] rests = new double[0];
  private double[] openings = new double[0];
  private double[] adjacentTotals = new double[0];
  private double[] distantTotals = new double[0];
  private int[] firstSpans = new int[0];
  private int[] longest = new int[0];

  private double[] spans = new double[0];
  private int spanCount;

  /** Leaves out the spans that weigh less than {@code negligible} times what else could follow. */
  public SpanLattice(SpanScores scores, double negligible) {
    this.scores = scores;
    this.negligible = negligible;
  }

  /** Follows {@link SpanScores#readHypothesis}. */
  public void read(GoalWeights weights) {
    goal = weights;
    slots = scores.slots();
    states = slots + 1;
    int size = scores.size();
    reserve(size + 1, (size + 1) * states);
    for (int previous = 0; previous < states; previous++) {
      double ending =
          previous < slots ? FastMath.exp(scores.get(scores.turn(previous) + FINAL)) : 1;
      adjacentTotals[size * states + previous] = ending;
      distantTotals[size * states + previous] = ending;
      rests[size * states + previous] = 0;
    }
    spanCount = 0;
    for (int position = size - 1; position >= 0; position--) {
      weighWords(position);
      weighSpans(position, weights);
      total(position, weights);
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
    return Objects.requireNonNull(goal).transition(previous, adjacent, slot);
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

  /**
   * Weighs a word as one inside a span and as the last of one. Its <i>rest</i> is the weight of all
   * ways to go on with a span that has reached it, less what the span as a whole adds.
   */
  private void weighWords(int position) {
    int word = scores.word(position, 0);
    int next = scores.word(position + 1, 0) + AFTER;
    int second = scores.word(position + 2, 0) + AFTER + 1;
    for (int cell = 0, at = position * states; cell < slots * WIDTH; cell += WIDTH, at++) {
      float closing =
          scores.get(word + cell + LAST) + scores.get(next + cell) + scores.get(second + cell);
      insides[at] = FastMath.exp(scores.get(word + cell + INSIDE));
      closings[at] = FastMath.exp(closing) * adjacentTotals[at + states];
      rests[at] = insides[at] * (closings[at] + rests[at + states]);
    }
  }

  private void weighSpans(int from, GoalWeights weights) {
    int turn = scores.turn(0) + ANY;
    int word = scores.word(from, 0) + FIRST;
    int last = scores.word(from - 1, 0) + BEFORE;
    int second = scores.word(from - 2, 0) + BEFORE + 1;
    int third = scores.word(from - 3, 0) + BEFORE + 2;
    int most = Math.min(LONGEST_SPAN, scores.size() - from);
    if (spanCount + slots * most > spans.length) {
      spans = Capacity.ensure(spans, spanCount + slots * most);
    }
    boolean hasBonuses = from == 0 || scores.firstPhrase(from) < scores.firstPhrase(from + 1);
    for (int slot = 0, cell = 0; slot < slots; slot++, cell += WIDTH) {
      float before = scores.get(last + cell) + scores.get(second + cell) + scores.get(third + cell);
      double weight = FastMath.exp(scores.get(turn + cell) + scores.get(word + cell) + before);
      double ceiling = weights.ceiling(slot) * (hasBonuses ? mostBonus(from, slot) : 1);
      int here = from * states + slot;
      int count = 0;
      for (int at = here; count < most && ceiling * weight * rests[at] > negligible; at += states) {
        weight *= insides[at];
        spans[spanCount + count++] = weight * closings[at] * weights.length(count, slot);
      }
      if (hasBonuses) {
        addBonuses(from, slot, count);
      }
      keepSpans(here, count);
    }
  }

  private void keepSpans(int state, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += spans[spanCount + i];
    }
    openings[state] = sum;
    firstSpans[state] = spanCount;
    longest[state] = count;
    spanCount += count;
  }

  /** No span from this word gains more by {@link #addBonuses}. */
  private double mostBonus(int from, int slot) {
    float most = 0;
    for (int phrase = scores.firstPhrase(from); phrase < scores.firstPhrase(from + 1); phrase++) {
      most = FastMath.max(most, scores.get(scores.phrase(phrase, slot)));
    }
    float whole = from == 0 ? FastMath.max(0, scores.get(scores.turn(slot) + WHOLE)) : 0;
    return FastMath.exp(most + whole);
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

  private void total(int position, GoalWeights weights) {
    int at = position * states;
    for (int i = at; i < at + states; i++) {
      adjacentTotals[i] = distantTotals[i + states];
      distantTotals[i] = distantTotals[i + states];
    }
    for (int slot = 0; slot < slots; slot++) {
      double opening = openings[at + slot];
      for (int previous = 0; opening > 0 && previous < states; previous++) {
        adjacentTotals[at + previous] += weights.transition(previous, true, slot) * opening;
        distantTotals[at + previous] += weights.transition(previous, false, slot) * opening;
      }
    }
    double scale = 1 / distantTotals[at + scores.start()];
    scales[position] = scale;
    for (int i = at; i < at + states; i++) {
      adjacentTotals[i] *= scale;
      distantTotals[i] *= scale;
      insides[i] *= scale;
      rests[i] *= scale;
    }
  }

  private void reserve(int positions, int cells) {
    if (positions > scales.length) {
      scales = Capacity.ensure(scales, positions);
    }
    if (cells > insides.length) {
      insides = Capacity.ensure(insides, cells);
      closings = Capacity.ensure(closings, cells);
      rests = Capacity.ensure(rests, cells);
      openings = Capacity.ensure(openings, cells);
      adjacentTotals = Capacity.ensure(adjacentTotals, cells);
      distantTotals = Capacity.ensure(distantTotals, cells);
      firstSpans = Capacity.ensure(firstSpans, cells);
      longest = Capacity.ensure(longest, cells);
    }
  }
}
