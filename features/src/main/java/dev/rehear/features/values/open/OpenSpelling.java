package dev.rehear.features.values.open;

import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.near.LetterConfusions;
import dev.rehear.features.values.near.SpellingWord;
import dev.rehear.features.values.near.SpellingWord.Role;
import org.jspecify.annotations.Nullable;

/** Reads an open value that is spelled out. With no list to match, each word has one reading. */
public final class OpenSpelling {
  /** Fewer words are a spelling only if they are bare letters: "Charlie Romeo" is a name. */
  private static final int LEAST_WORDS = 3;

  private OpenSpelling() {}

  /**
   * Replaces the text with the letters that some words spell, in lower case. Allocates nothing.
   *
   * @return whether they are a spelling: mostly one letter a word, since recognizers run some
   *     together, as in "s m it h"
   */
  public static boolean read(
      Words words, int from, int to, LetterConfusions confusions, Chars text) {
    text.clear();
    int repeats = 1;
    for (int word = from; word < to; word++) {
      if (words.isUnspaced(word)) {
        return false;
      }
      SpellingWord meaning = confusions.plainMeaning(words, word);
      if (meaning != null && meaning.role() == Role.LINK) {
        word++;
      } else if (meaning != null && meaning.role() == Role.REPEAT) {
        repeats = meaning.symbols().length();
      } else {
        append(words, word, meaning, repeats, text);
        repeats = 1;
      }
    }
    int count = to - from;
    return count >= LEAST_WORDS
        ? text.length() < 2 * count
        : count > 1 && words.start(to) - words.start(from) == count;
  }

  private static void append(
      Words words, int word, @Nullable SpellingWord meaning, int times, Chars text) {
    for (int i = 0; i < times; i++) {
      if (meaning == null) {
        text.append(words.chars(word), words.start(word), words.end(word));
      } else {
        text.append(meaning.symbols());
      }
    }
  }
}
