package dev.rehear.features.evidence;

import dev.rehear.features.tuning.Constant;

/** Finds the end of a list that is too unlikely for the costlier searches for values. */
final class FaintHypotheses {
  private final Evidence evidence;
  private final float faint;

  FaintHypotheses(Evidence evidence) {
    this.evidence = evidence;
    faint = evidence.tuning().get(Constant.FAINT_HYPOTHESIS);
  }

  /** The hypothesis from which all are faint, or else their number. */
  int first() {
    int first = evidence.words().hypotheses();
    while (first > 0 && evidence.weight(first - 1) < faint) {
      first--;
    }
    return first;
  }
}
