package dev.rehear.features.values.open;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.evidence.TextSpans;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The text of an open value. */
public final class OpenText {
  private OpenText() {}

  /** A value's letters and figures, without spaces or capitals, for use in training. */
  public static String letters(CharSequence value) {
    return String.join("", Tokenizer.CURRENT.split(value));
  }

  /** Whether two runs of words have the same of those, however they are spaced. */
  static boolean areAlike(Words words, int from, int to, int otherFrom, int otherTo) {
    if (words.start(to) - words.start(from) != words.start(otherTo) - words.start(otherFrom)) {
      return false;
    }
    int same = 0;
    while (from + same < to && words.hash(from + same) == words.hash(otherFrom + same)) {
      same++;
    }
    return from + same == to || haveSameLetters(words, from + same, to, otherFrom + same, otherTo);
  }

  private static boolean haveSameLetters(
      Words words, int from, int to, int otherFrom, int otherTo) {
    return words.length(from) != words.length(otherFrom)
        && Arrays.equals(
            chars(words, from, to),
            words.start(from),
            words.start(to),
            chars(words, otherFrom, otherTo),
            words.start(otherFrom),
            words.start(otherTo));
  }

  private static char[] chars(Words words, int from, int to) {
    for (int word = from + 1; word < to; word++) {
      words.chars(word);
    }
    return words.chars(from);
  }

  /**
   * Adds some words to the turn's values, as they were written or spelled.
   *
   * @param text working space
   * @return null if they have no text, or the turn has no room
   */
  public static @Nullable HeardValue intern(
      Evidence evidence, int type, int from, int to, Chars text) {
    Words words = evidence.words();
    Listing listing = evidence.lexicon().listing(type);
    boolean spelled = listing != null && listing.spelled();
    if (!spelled || !OpenSpelling.read(words, from, to, evidence.lexicon().confusions(), text)) {
      write(evidence.list(), words, from, to, text);
    }
    int known = evidence.values().size();
    HeardValue value =
        text.isEmpty() ? null : evidence.values().intern(type, Value.keyOf(text), text);
    if (value != null && value.index() >= known) {
      value.markOpen();
    }
    return value;
  }

  /** Replaces the text with some words as the recognizer wrote them, less its fillers. */
  static Chars write(Hypotheses list, Words words, int from, int to, Chars text) {
    char[] source = list.chars().array();
    text.clear();
    int start = words.textStart(from);
    for (int word = from + 1; word < to; word++) {
      int end = words.textEnd(word - 1);
      int next = words.textStart(word);
      boolean hasFiller = hasLetterOrDigit(source, end, next);
      // Words that were folded or moved may overlap in the text.
      if (hasFiller || next < end) {
        text.append(source, start, end).append(hasFiller ? " " : "");
        start = next;
      }
    }
    text.append(source, start, words.textEnd(to - 1));
    return TextSpans.endsInAbbreviation(list, words, from, to) ? text.append('.') : text;
  }

  private static boolean hasLetterOrDigit(char[] source, int from, int to) {
    for (int i = from; i < to; i++) {
      if (source[i] != ' ' && Character.isLetterOrDigit(source[i])) {
        return true;
      }
    }
    return false;
  }
}
