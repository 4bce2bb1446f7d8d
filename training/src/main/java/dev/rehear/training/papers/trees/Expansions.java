package dev.rehear.training.papers.trees;

import dev.rehear.core.papers.trees.WordPattern;
import dev.rehear.features.lexicon.Lexicon;
import java.util.function.IntConsumer;

/**
 * The questions that grow from a pattern, each with a number. A question puts a word {@code w} into
 * one gap, in one of four ways: {@code w}, {@code + w}, {@code w +} or {@code + w +}.
 */
final class Expansions {
  private static final int GAP_BEFORE = 1;
  private static final int GAP_AFTER = 2;
  private static final int WAYS = 4;

  private final WordPattern pattern;
  private final WordPattern reversed;

  Expansions(WordPattern pattern) {
    this.pattern = pattern;
    reversed = pattern.reversed();
  }

  /** The numbers of the questions about so many tokens are below this. */
  int limit(int tokens) {
    return number(tokens, 0, 0);
  }

  WordPattern question(int number) {
    int place = number / WAYS;
    return pattern.expand(
        place % pattern.size(),
        (number & GAP_BEFORE) != 0,
        place / pattern.size(),
        (number & GAP_AFTER) != 0);
  }

  /** Reports each question that a sentence matches, once or more. None is about an unknown word. */
  void matchedBy(int[] sentence, IntConsumer questions) {
    int length = sentence.length;
    long[] heads = new long[length + 1];
    long[] tails = new long[length + 1];
    long[] laterTails = new long[length + 1];
    heads[0] = WordPattern.START;
    tails[length] = WordPattern.START;
    for (int i = 0, j = length - 1; i < length; i++, j--) {
      heads[i + 1] = pattern.step(heads[i], sentence[i]);
      tails[j] = reversed.step(tails[j + 1], sentence[j]);
      laterTails[j] = laterTails[j + 1] | tails[j + 1];
    }
    // The parts before the gap must end at the word or earlier, and those after it likewise.
    long earlierHeads = 0;
    for (int i = 0; i < length; earlierHeads |= heads[i++]) {
      for (int gap = 0; gap < pattern.size() && sentence[i] != Lexicon.UNKNOWN; gap++) {
        for (int way = 0; way < WAYS && pattern.isGap(gap); way++) {
          long before = (way & GAP_BEFORE) != 0 ? earlierHeads : heads[i];
          long after = (way & GAP_AFTER) != 0 ? laterTails[i + 1] : tails[i + 1];
          if (((before >>> gap) & (after >>> (pattern.size() - 1 - gap)) & 1) != 0) {
            questions.accept(number(sentence[i], gap, way));
          }
        }
      }
    }
  }

  private int number(int token, int gap, int way) {
    return (token * pattern.size() + gap) * WAYS + way;
  }
}
