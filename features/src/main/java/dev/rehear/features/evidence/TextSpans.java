package dev.rehear.features.evidence;

import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;

/** Finds where a hypothesis's text says a value. A place is two offsets in chars, in one long. */
public final class TextSpans {
  /** The place of a value that the text does not say. Both of its offsets are -1. */
  public static final long NOWHERE = -1;

  private TextSpans() {}

  /** The value's place, counted from the start of the hypothesis's text. Allocates nothing. */
  public static long of(Evidence evidence, HeardValue value, int hypothesis) {
    if (value.hypothesis() == hypothesis) {
      return ofWords(evidence, hypothesis, value.from(), value.to());
    }
    HeardValues values = evidence.values();
    for (int mention = 0; mention < values.mentions(); mention++) {
      if (values.mentionHypothesis(mention) == hypothesis
          && values.mentionValue(mention).index() == value.index()) {
        return ofWords(
            evidence, hypothesis, values.mentionFrom(mention), values.mentionTo(mention));
      }
    }
    return NOWHERE;
  }

  public static int start(long place) {
    return (int) (place >> Integer.SIZE);
  }

  public static int end(long place) {
    return (int) place;
  }

  /** Whether some words end as "p.m." does, whose last dot is no word's. */
  public static boolean endsInAbbreviation(Hypotheses list, Words words, int from, int to) {
    char[] chars = list.chars().array();
    int start = words.textStart(to - 1);
    return start > words.textStart(from)
        && words.textEnd(to - 1) == start + 1
        && chars[start - 1] == '.'
        && chars[start + 1] == '.';
  }

  private static long ofWords(Evidence evidence, int hypothesis, int from, int to) {
    if (from >= to) {
      return NOWHERE;
    }
    Hypotheses list = evidence.list();
    Words words = evidence.words();
    int start = words.textStart(from);
    int end = words.textEnd(to - 1) + (endsInAbbreviation(list, words, from, to) ? 1 : 0);
    int origin = list.textStart(hypothesis);
    return end <= list.textEnd(hypothesis)
        ? place(start - origin, end - origin)
        : ofTimedWords(list, hypothesis, start, end);
  }

  /**
   * Timed words that came beside a text lie apart from it. They have a place there as long as the
   * two have the same letters and figures, however those are spaced, capitalised and punctuated.
   */
  private static long ofTimedWords(Hypotheses list, int hypothesis, int start, int end) {
    char[] chars = list.chars().array();
    int origin = list.textStart(hypothesis);
    int limit = list.textEnd(hypothesis);
    int at = origin;
    int first = -1;
    for (int i = list.timedStart(list.firstTimed(hypothesis)); i < end; i++) {
      boolean needed = Character.isLetterOrDigit(chars[i]);
      int next = at;
      while (next < limit && !Character.isLetterOrDigit(chars[next]) && chars[next] != chars[i]) {
        next++;
      }
      boolean same =
          next < limit && Character.toLowerCase(chars[next]) == Character.toLowerCase(chars[i]);
      if (needed && !same) {
        return NOWHERE;
      }
      if (same && chars[i] != ' ') {
        first = first < 0 && i >= start ? next : first;
        at = next + 1;
      }
    }
    return first < 0 ? NOWHERE : place(first - origin, at - origin);
  }

  private static long place(int start, int end) {
    return start < end ? (long) start << Integer.SIZE | end : NOWHERE;
  }
}
