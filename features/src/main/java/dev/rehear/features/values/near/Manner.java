package dev.rehear.features.values.near;

import dev.rehear.features.text.Words;

/** How a caller seems to give a value that may be spelled out. */
public enum Manner {
  /** As words: "Katie Marshall". */
  SAID,
  /** Symbol by symbol: "k a tea IE". */
  SPELLED,
  /** There are signs of both: "my name is Katie". */
  EITHER;

  private static final int LONGEST_LETTER_RUN = 2;
  private static final int SHORTEST_WORD = 4;
  private static final int SIGNS_OF_SPELLING = 2;

  /** Judges the words {@code from} (included) to {@code to}. */
  public static Manner of(Words words, int from, int to, LetterConfusions confusions) {
    int signs = 0;
    boolean wholeWords = false;
    for (int word = from; word < to; word++) {
      int length = words.length(word);
      if (SymbolLattice.hasDigit(words, word)) {
        signs += SIGNS_OF_SPELLING;
      } else if (words.isUnspaced(word)) {
        // Such characters look alike in a word and in a spelling.
        signs++;
        wholeWords = true;
      } else if (length <= LONGEST_LETTER_RUN || confusions.meanings(words, word, 1).length > 0) {
        signs++;
      } else {
        wholeWords |= length >= SHORTEST_WORD;
      }
    }
    if (signs < SIGNS_OF_SPELLING) {
      return SAID;
    }
    return wholeWords ? EITHER : SPELLED;
  }
}
