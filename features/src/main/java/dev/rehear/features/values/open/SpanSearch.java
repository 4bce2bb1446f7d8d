package dev.rehear.features.values.open;

/** Walks the likely ways to mark spans in one hypothesis. Reusable and not thread-safe. */
public final class SpanSearch {
  /** Takes what a search finds. A set of spans is a bit mask. */
  public interface Visitor {
    /**
     * Takes a span, with the probability that a marking starts with the spans so far and then it.
     *
     * @return those spans with this one, or 0 to look no further this way
     */
    long span(long before, int from, int to, int slot, double probability);

    /** Takes the probability that just these spans are marked. */
    void end(long spans, double probability);
  }

  /** A marking with more spans is given up, which bounds the depth of the search. */
  private static final int MOST_SPANS = 32;

  private final SpanScores scores;
  private final SpanLattice lattice;
  private final Visitor visitor;
  private double floor;

  public SpanSearch(SpanScores scores, SpanLattice lattice, Visitor visitor) {
    this.scores = scores;
    this.lattice = lattice;
    this.visitor = visitor;
  }

  /** Visits every marking, and every beginning of one, that has more than this probability. */
  public void run(double leastProbability) {
    floor = leastProbability;
    goOn(0, scores.start(), 0, 1, 0);
  }

  private void goOn(int end, int previous, long spans, double probability, int depth) {
    double share = probability / lattice.total(end, previous, true);
    for (int from = end; share * lattice.total(from, previous, from == end) > floor; from++) {
      if (from == scores.size()) {
        visitor.end(spans, share * lattice.total(from, previous, false));
        return;
      }
      share *= lattice.scale(from);
      for (int opening = lattice.firstOpening(from);
          opening < lattice.openingLimit(from) && depth < MOST_SPANS;
          opening++) {
        double entering = share * lattice.transition(previous, from == end, lattice.slot(opening));
        if (entering * lattice.spans(opening) > floor) {
          open(from, opening, spans, entering, depth);
        }
      }
    }
  }

  private void open(int from, int opening, long before, double share, int depth) {
    int slot = lattice.slot(opening);
    for (int to = from + 1; to <= from + lattice.longest(opening); to++) {
      double probability = share * lattice.span(opening, to - from);
      long spans = probability > floor ? visitor.span(before, from, to, slot, probability) : 0;
      if (spans != 0) {
        goOn(to, slot, spans, probability, depth + 1);
      }
    }
  }
}
