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
        : ofTimedWords(list, words, from, to);
  }

  /**
   * Timed words that came beside a text lie apart from it, so each is looked for there after the
   * one before, in any case.
   */
  private static long ofTimedWords(Hypotheses list, Words words, int from, int to) {
    int hypothesis = words.hypothesis(from);
    int origin = list.textStart(hypothesis);
    int start = -1;
    int end = origin;
    for (int word = words.first(hypothesis); word < to; word++) {
      int at = indexOf(list, words, word, end);
      if (at < 0 && word >= from) {
        return NOWHERE;
      }
      start = word == from ? at : start;
      end = at < 0 ? end : at + words.textEnd(word) - words.textStart(word);
    }
    return place(start - origin, end - origin);
  }

  private static int indexOf(Hypotheses list, Words words, int word, int from) {
    char[] chars = list.chars().array();
    int start = words.textStart(word);
    int length = words.textEnd(word) - start;
    for (int at = from; at + length <= list.textEnd(words.hypothesis(word)); at++) {
      int same = 0;
      while (same < length
          && Character.toLowerCase(chars[at + same])
              == Character.toLowerCase(chars[start + same])) {
        same++;
      }
      if (same == length) {
        return at;
      }
    }
    return -1;
  }

  private static long place(int start, int end) {
    return start < end ? (long) start << Integer.SIZE | end : NOWHERE;
  }
}
