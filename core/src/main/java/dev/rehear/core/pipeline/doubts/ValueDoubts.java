package dev.rehear.core.pipeline.doubts;

import dev.rehear.features.cues.Cue;
import dev.rehear.features.cues.CueMarks;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.values.HeardValue;

/** Finds the doubts about one of a frame's values, in the words that say it and those beside. */
final class ValueDoubts {
  private static final int EXTENDS = Cue.maskOf(Cue.NUMERAL, Cue.QUANTITY);

  private static final int NONE = -1;

  private final Evidence evidence;
  private final Words words;
  private final CueMarks marks;
  private final FrameWords frame;
  private final Explained explained;
  private final float saidDistance;
  private final float spelledDistance;
  private final float clearWeight;

  ValueDoubts(Evidence evidence, FrameWords frame, Explained explained) {
    this.evidence = evidence;
    this.frame = frame;
    this.explained = explained;
    words = evidence.words();
    marks = evidence.cues();
    saidDistance = evidence.tuning().get(Constant.DOUBT_SAID_DISTANCE);
    spelledDistance = evidence.tuning().get(Constant.DOUBT_SPELLED_DISTANCE);
    clearWeight = evidence.tuning().get(Constant.DOUBT_CLEAR_WEIGHT);
  }

  int find(int goal, int label, HeardValue value) {
    if (value.hypothesis() < 0 || value.from() == value.to()) {
      return 0;
    }
    Listing listing = evidence.lexicon().listing(value.type());
    int doubts =
        misplacement(label, value)
            | (listing == null ? extension(goal, label, value) | likeness(label, value) : 0);
    // Spelling is garbled far more than speech, unless the recognizer saw no alternative.
    boolean garbled = listing != null && listing.spelled() && evidence.weight(0) < clearWeight;
    float allowed = garbled ? spelledDistance : saidDistance;
    if (!Float.isNaN(value.nearEvidence()) && value.distance() > allowed) {
      doubts |= Doubt.UNLISTED.bit();
    }
    if (marks.hasAny(Cue.EXCLUDES | Cue.CORRECTS | Cue.ALTERNATIVE.bit())) {
      int before = marks.signalBefore(value.from());
      int after = marks.signalAfter(value.to() - 1);
      boolean goesOn = value.to() + 1 < words.limit(value.hypothesis());
      doubts |= (before & Cue.EXCLUDES) == 0 ? 0 : explained.unless(Doubt.EXCLUDED, label, goal);
      doubts |=
          (after & Cue.CORRECTS) == 0 || !goesOn ? 0 : explained.unless(Doubt.CORRECTED, label, 0);
      doubts |=
          Cue.ALTERNATIVE.isIn(before | after) ? explained.unless(Doubt.UNDECIDED, label, 0) : 0;
    }
    return doubts;
  }

  private int misplacement(int label, HeardValue value) {
    int[] labels = evidence.schema().roles(value.type());
    long role = labels.length > 1 ? marks.roleBefore(value.from()) : 0;
    if (role != 0 && !explained.test(Doubt.MISPLACED, label, role)) {
      for (int other : labels) {
        if (explained.test(Doubt.MISPLACED, other, role)) {
          return Doubt.MISPLACED.bit();
        }
      }
    }
    return 0;
  }

  private int likeness(int label, HeardValue value) {
    int before = value.from() - 1;
    if (value.to() > value.from() + 1
        || before < words.first(value.hypothesis())
        || marks.is(before, CueMarks.LINKS)
        || marks.signalAt(before) != 0
        || frame.isInValue(before, value.from())) {
      return 0;
    }
    int doubt = explained.unless(Doubt.LOOK_ALIKE, label, frame.detail(before));
    return marks.is(value.from(), Cue.LOOK_ALIKE.bit()) ? doubt : 0;
  }

  private int extension(int goal, int label, HeardValue value) {
    int before = extending(value.hypothesis(), value.from() - 1, -1);
    // The "hours" of "your hours on Saturday" is what is asked for, and no part of the date.
    boolean isOwn =
        before != NONE
            && before < value.from() - 1
            && !marks.is(before, Cue.NUMERAL.bit())
            && explained.test(Doubt.EXTENDED, Doubt.ownWordsOf(goal), words.hash(before));
    return (isOwn ? 0 : extension(label, before))
        | extension(label, extending(value.hypothesis(), value.to(), 1));
  }

  private int extension(int label, int word) {
    return word == NONE
        ? 0
        : explained.unless(
            Doubt.EXTENDED, label, marks.is(word, Cue.NUMERAL.bit()) ? 0 : words.hash(word));
  }

  /** Looks outwards from a value, across links, for a word that would make it another. */
  private int extending(int hypothesis, int start, int step) {
    for (int w = start, left = CueMarks.REACH;
        w >= words.first(hypothesis) && w < words.limit(hypothesis) && left > 0;
        w += step, left--) {
      if (marks.is(w, EXTENDS)) {
        return frame.isInValue(w, w + 1) ? NONE : w;
      }
      if (!marks.is(w, CueMarks.LINKS)) {
        break;
      }
    }
    return NONE;
  }
}
