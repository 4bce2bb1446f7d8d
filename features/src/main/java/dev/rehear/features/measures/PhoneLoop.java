package dev.rehear.features.measures;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Hypotheses.Detail;
import dev.rehear.features.text.Limits;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.Arrays;

/**
 * A decoding of the speech by a free loop of phones, against which each word's acoustic score is
 * judged. Reusable, not thread-safe, and allocates only to grow.
 */
public final class PhoneLoop {
  /** A word of which the phones cover less than this share has no loop score. */
  private static final double LEAST_COVER = 0.5;

  private double[] starts = new double[0];
  private double[] ends = new double[0];
  private double[] acoustics = new double[0];
  private int size;
  private boolean overflowed;

  // The usable phones as stretches in order of time, each with the totals of those before it.
  private int[] order = new int[0];
  private double[] stretchStart = new double[0];
  private double[] stretchLength = new double[0];
  private double[] scoreBefore = new double[0];
  private double[] secondsBefore = new double[0];
  private int stretches;

  public PhoneLoop clear() {
    size = 0;
    overflowed = false;
    return this;
  }

  /** Adds a phone, in any order: its times in seconds and its log-likelihood in nats. */
  public void add(double start, double end, double acoustic) {
    if (size == Limits.WORDS) {
      overflowed = true;
      return;
    }
    starts = Capacity.ensure(starts, size + 1);
    ends = Capacity.ensure(ends, size + 1);
    acoustics = Capacity.ensure(acoustics, size + 1);
    starts[size] = start;
    ends[size] = end;
    acoustics[size++] = acoustic;
  }

  public boolean overflowed() {
    return overflowed;
  }

  public int size() {
    return size;
  }

  public double start(int phone) {
    return starts[phone];
  }

  public double end(int phone) {
    return ends[phone];
  }

  public double acoustic(int phone) {
    return acoustics[phone];
  }

  /**
   * Gives each timed word without a loop score that of its stretch of time. A phone's score is
   * shared out by overlap, and a gap between phones takes the mean of the rest of the word. Past
   * the limit on phones, the list is marked as overflowed.
   */
  public void align(Hypotheses list) {
    if (overflowed) {
      list.overflow();
      return;
    }
    if (size == 0 || list.timedWords() == 0) {
      return;
    }
    layOut();
    for (int word = 0; word < list.timedWords(); word++) {
      if (Double.isNaN(list.get(word, Detail.LOOP))) {
        list.set(
            word, Detail.LOOP, score(list.get(word, Detail.START), list.get(word, Detail.END)));
      }
    }
  }

  private double score(double start, double end) {
    if (!(start < end)) {
      return Double.NaN;
    }
    int first = stretchAt(start);
    int last = stretchAt(end);
    double covered = upTo(secondsBefore, last, end) - upTo(secondsBefore, first, start);
    double score = upTo(scoreBefore, last, end) - upTo(scoreBefore, first, start);
    return covered >= LEAST_COVER * (end - start) ? score * (end - start) / covered : Double.NaN;
  }

  /** The last stretch that has begun by this time, or -1. */
  private int stretchAt(double time) {
    int found = Arrays.binarySearch(stretchStart, 0, stretches, time);
    return found >= 0 ? found : -found - 2;
  }

  private double upTo(double[] before, int stretch, double time) {
    if (stretch < 0) {
      return 0;
    }
    double share = Math.min(1, (time - stretchStart[stretch]) / stretchLength[stretch]);
    return before[stretch] + share * (before[stretch + 1] - before[stretch]);
  }

  /** Where phones overlap, the earlier one keeps the time that both claim. */
  private void layOut() {
    int usable = sortUsable();
    stretchStart = Capacity.ensure(stretchStart, usable);
    stretchLength = Capacity.ensure(stretchLength, usable);
    scoreBefore = Capacity.ensure(scoreBefore, usable + 1);
    secondsBefore = Capacity.ensure(secondsBefore, usable + 1);
    stretches = 0;
    double reached = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < usable; i++) {
      int phone = order[i];
      double start = Math.max(starts[phone], reached);
      double length = ends[phone] - start;
      if (length > 0) {
        double share = length / (ends[phone] - starts[phone]);
        stretchStart[stretches] = start;
        stretchLength[stretches] = length;
        scoreBefore[stretches + 1] = scoreBefore[stretches] + share * acoustics[phone];
        secondsBefore[stretches + 1] = secondsBefore[stretches] + length;
        stretches++;
        reached = ends[phone];
      }
    }
  }

  private int sortUsable() {
    order = Capacity.ensure(order, size);
    int usable = 0;
    for (int phone = 0; phone < size; phone++) {
      if (Double.isFinite(ends[phone] - starts[phone]) && Double.isFinite(acoustics[phone])) {
        order[usable++] = phone;
      }
    }
    DoubleArrays.quickSortIndirect(order, starts, 0, usable);
    return usable;
  }
}
