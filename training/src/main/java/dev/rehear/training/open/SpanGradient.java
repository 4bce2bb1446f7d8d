package dev.rehear.training.open;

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

import dev.rehear.features.values.open.SpanLattice;
import dev.rehear.features.values.open.SpanScores;
import java.util.List;

/**
 * The gradient of one marking's log-probability: for each cell of the scores, how often the marking
 * uses it, less how often the lattice expects that.
 */
final class SpanGradient {
  /** A span that is less likely changes no weight, and is passed over. */
  private static final double NEGLIGIBLE = 1e-5;

  private final SpanScores scores;
  private final SpanLattice lattice;
  private final float[] cells;

  /** Some words in one slot. */
  record Mark(int from, int to, int slot) {}

  private SpanGradient(SpanScores scores, SpanLattice lattice) {
    this.scores = scores;
    this.lattice = lattice;
    cells = new float[scores.cells()];
  }

  /** Takes the right spans in order. */
  static float[] of(SpanScores scores, SpanLattice lattice, List<Mark> marking) {
    SpanGradient gradient = new SpanGradient(scores, lattice);
    gradient.add(marking);
    gradient.subtractExpected();
    return gradient.cells;
  }

  private void add(List<Mark> marking) {
    Mark last = new Mark(0, 0, scores.start());
    for (Mark mark : marking) {
      countTransition(last.slot(), mark.from() == last.to(), mark.slot(), 1);
      countSpan(mark.from(), mark.to(), mark.slot(), 1);
      last = mark;
    }
    countEnd(last.slot(), 1);
  }

  /** The forward half of the forward-backward algorithm. */
  private void subtractExpected() {
    int states = scores.start() + 1;
    // Each state's probability over its total.
    double[][] adjacent = new double[scores.size() + 1][states];
    double[] distant = new double[states];
    adjacent[0][scores.start()] = 1 / lattice.total(0, scores.start(), true);
    for (int from = 0; from < scores.size(); from++) {
      double scale = lattice.scale(from);
      for (int opening = lattice.firstOpening(from);
          opening < lattice.openingLimit(from);
          opening++) {
        int slot = lattice.slot(opening);
        double entering =
            enter(adjacent[from], true, from, opening) + enter(distant, false, from, opening);
        for (int to = from + 1; to <= from + lattice.longest(opening); to++) {
          double probability = entering * lattice.span(opening, to - from);
          if (probability > NEGLIGIBLE) {
            countSpan(from, to, slot, (float) -probability);
            adjacent[to][slot] += probability / lattice.total(to, slot, true);
          }
        }
      }
      for (int previous = 0; previous < states; previous++) {
        distant[previous] = scale * (distant[previous] + adjacent[from][previous]);
      }
    }
    for (int slot = 0; slot < scores.slots(); slot++) {
      double share = adjacent[scores.size()][slot] + distant[slot];
      countEnd(slot, (float) -(share * lattice.total(scores.size(), slot, false)));
    }
  }

  /** Counts the transitions from some states into an opening, and returns their summed weight. */
  private double enter(double[] shares, boolean adjacent, int from, int opening) {
    int slot = lattice.slot(opening);
    double sum = 0;
    for (int previous = 0; previous < shares.length; previous++) {
      double weight =
          shares[previous] * lattice.scale(from) * lattice.transition(previous, adjacent, slot);
      countTransition(previous, adjacent, slot, (float) -(weight * lattice.spans(opening)));
      sum += weight;
    }
    return sum;
  }

  private void countTransition(int previous, boolean adjacent, int slot, float count) {
    cells[scores.transition(previous, slot) + ANY] += count;
    cells[scores.transition(previous, slot) + ADJACENT] += adjacent ? count : 0;
  }

  private void countEnd(int previous, float count) {
    if (previous != scores.start()) {
      cells[scores.turn(previous) + FINAL] += count;
    }
  }

  private void countSpan(int from, int to, int slot, float count) {
    cells[scores.length(to - from, slot)] += count;
    cells[scores.turn(slot) + ANY] += count;
    cells[scores.turn(slot) + WHOLE] += to - from == scores.size() ? count : 0;
    cells[scores.word(from, slot) + FIRST] += count;
    cells[scores.word(to - 1, slot) + LAST] += count;
    for (int position = from; position < to; position++) {
      cells[scores.word(position, slot) + INSIDE] += count;
    }
    for (int i = 0; i < WORDS_BEFORE; i++) {
      cells[scores.word(from - 1 - i, slot) + BEFORE + i] += count;
    }
    for (int i = 0; i < WORDS_AFTER; i++) {
      cells[scores.word(to + i, slot) + AFTER + i] += count;
    }
    for (int phrase = scores.firstPhrase(from); phrase < scores.firstPhrase(from + 1); phrase++) {
      cells[scores.phrase(phrase, slot)] += scores.phraseEnd(phrase) == to ? count : 0;
    }
  }
}
