package dev.rehear.features.values.grammar;

import dev.rehear.features.text.Words;
import dev.rehear.features.values.ValueSink;

/**
 * Finds the values of any {@link Grammar} in a list. A workspace: not thread-safe, and it allocates
 * only to grow. The work for a word is bounded, and is one look-up if the grammar lacks the word.
 */
public final class GrammarMatcher {
  /** Given as today when the date is unknown; dates that depend on it then have no value. */
  public static final int NO_DATE = Days.NONE;

  /** How many words into a doubtful reading a better one may start. */
  private static final int MAX_FALSE_START = 3;

  /** The doubt from which a reading is a guess. */
  private static final float DOUBTFUL = 1;

  /** No one value has more symbols than this, but for a string of digits. */
  private static final int LONG = 32;

  /**
   * Where long paths lead to no reading, each next word would start them again. After so many such
   * steps their words are passed over: time against the values within an endless run of numbers.
   */
  private static final int MOST_WASTED_STEPS = 4096;

  private final Stretch stretch = new Stretch();
  private final KnownStretches known = new KnownStretches();
  private final PathTree paths = new PathTree();
  private final Evaluator evaluator = new Evaluator(stretch, paths);
  private final LongestMatch reading = new LongestMatch(stretch, paths, evaluator);
  private final LongestMatch later = new LongestMatch(stretch, paths, evaluator);

  /**
   * Reports the longest readings of every hypothesis, from left to right. Spans do not overlap,
   * except that an ambiguous one is reported once for each value, the likeliest first.
   *
   * @param today days from 1970-01-01, or {@link #NO_DATE}
   */
  public void find(Grammar grammar, Words words, int today, ValueSink sink) {
    find(grammar, words, today, words.hypotheses(), sink);
  }

  /**
   * The same, saving work on the faint end of a list.
   *
   * @param firstFaint from this hypothesis on, once there is a value without much doubt, words are
   *     read only if an earlier hypothesis had them too
   */
  public void find(Grammar grammar, Words words, int today, int firstFaint, ValueSink sink) {
    evaluator.setToday(today);
    known.clear();
    int hypothesis = 0;
    for (int word = 0; word < words.size(); word++) {
      if (grammar.mayStart(words, word)) {
        while (words.limit(hypothesis) <= word) {
          hypothesis++;
        }
        int end = stretch.read(grammar.alphabet(), words, word, words.limit(hypothesis));
        long key = stretch.key(word, end);
        int number = known.find(key);
        boolean needless = hypothesis >= firstFaint && known.leastDistance() < DOUBTFUL;
        if (number == KnownStretches.UNKNOWN && !needless) {
          number = known.add(key, word);
          findInStretch(grammar, known);
        }
        if (number != KnownStretches.UNKNOWN) {
          known.report(number, word, sink);
        }
        word = Math.max(word, end - 1);
      }
    }
  }

  private void findInStretch(Grammar grammar, ValueSink sink) {
    evaluator.setPrevious(-1, 0);
    int start = 0;
    int wasted = 0;
    while (start < stretch.size()) {
      boolean found = reading.find(grammar, start, start);
      int reached = start + reading.followed();
      int steps = paths.size();
      if (found && !isFalseStart(grammar, start)) {
        reading.report(sink);
        start = reading.to();
      } else {
        start = stretch.nextWord(start);
      }
      if (reached - start > LONG) {
        wasted += steps;
        start = wasted > MOST_WASTED_STEPS ? stretch.nextWord(reached - LONG / 2) : start;
      }
    }
  }

  /**
   * Whether a likelier reading starts inside this one and goes on past it. In "for 2 12th May", the
   * doubtful date "2 12th" gives way to "12th May".
   */
  private boolean isFalseStart(Grammar grammar, int start) {
    int end = reading.to();
    if (reading.cost() == 0 || end == stretch.size() || end - start > LONG) {
      return false;
    }
    int inside = stretch.nextWord(start);
    for (int skipped = 0; skipped < MAX_FALSE_START && inside < end; skipped++) {
      if (later.find(grammar, inside, end) && later.to() > end && later.cost() < reading.cost()) {
        return true;
      }
      inside = stretch.nextWord(inside);
    }
    return false;
  }
}
