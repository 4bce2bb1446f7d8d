package dev.rehear.features.text;

/**
 * A recognizer's confusion network: slots in order, each with competing words and their log
 * posteriors. Reusable and not thread-safe.
 */
public final class ConfusionNetwork {
  /** Most arcs of a real network are this unlikely, and they only cost time. */
  private static final double NEGLIGIBLE = -12;

  private final Hypotheses arcs = new Hypotheses();
  private int slots;
  private int[] firstArcs = new int[0];
  private int[] slotsOfArcs = new int[0];
  private double[] times = new double[0];

  public void clear() {
    arcs.clear();
    slots = 0;
  }

  public void addSlot(double start, double end) {
    if (slots == Limits.WORDS) {
      arcs.overflow();
      return;
    }
    if (slots == firstArcs.length) {
      firstArcs = Capacity.ensure(firstArcs, slots + 1);
      times = Capacity.ensure(times, 2 * firstArcs.length);
    }
    times[2 * slots] = start;
    times[2 * slots + 1] = end;
    firstArcs[slots++] = arcs.size();
  }

  /** Adds a word, or {@code ""} for none, to the last slot. */
  public void addArc(CharSequence word, double logPosterior) {
    if (slots == 0) {
      addSlot(Double.NaN, Double.NaN);
    }
    if (!(logPosterior < NEGLIGIBLE)) {
      if (arcs.size() == slotsOfArcs.length) {
        slotsOfArcs = Capacity.ensure(slotsOfArcs, arcs.size() + 1);
      }
      slotsOfArcs[arcs.size()] = slots - 1;
      arcs.add(word, logPosterior, Double.NaN);
    }
  }

  public int slots() {
    return slots;
  }

  /** Every arc, each as a hypothesis of one word. */
  public Hypotheses arcs() {
    return arcs;
  }

  public int slot(int arc) {
    return slotsOfArcs[arc];
  }

  public int firstArc(int slot) {
    return firstArcs[slot];
  }

  public int limitArc(int slot) {
    return slot + 1 < slots ? firstArcs[slot + 1] : arcs.size();
  }

  public double start(int slot) {
    return times[2 * slot];
  }

  public double end(int slot) {
    return times[2 * slot + 1];
  }

  /** Replaces the text with the likeliest word of each slot. */
  public Chars bestPath(Chars text) {
    text.clear();
    for (int slot = 0; slot < slots; slot++) {
      int best = firstArc(slot);
      for (int arc = best; arc < limitArc(slot); arc++) {
        best = arcs.score(arc) > arcs.score(best) ? arc : best;
      }
      if (best < limitArc(slot) && arcs.textEnd(best) > arcs.textStart(best)) {
        text.append(text.isEmpty() ? "" : " ");
        text.append(arcs.chars().array(), arcs.textStart(best), arcs.textEnd(best));
      }
    }
    return text;
  }
}
