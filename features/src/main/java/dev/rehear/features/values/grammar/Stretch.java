package dev.rehear.features.values.grammar;

import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Room;
import dev.rehear.features.text.Words;

/**
 * Consecutive words that a grammar knows, as its symbols. Position n is the gap before symbol n.
 * Reusable.
 */
final class Stretch {
  private static final int INSIDE = -1;

  private final Chars letters = new Chars();
  private int[] symbols = new int[16];
  private int[] wordAt = new int[16];
  private int size;
  private boolean endsHypothesis;

  /** Takes words up to the first unknown one or the end of the hypothesis, and returns that one. */
  int read(Alphabet alphabet, Words words, int from, int limit) {
    size = 0;
    int word = from;
    for (; word < limit; word++) {
      int start = size;
      int room = size + words.length(word) + 1;
      if (room > symbols.length) {
        symbols = Room.of(symbols, room);
        wordAt = Room.of(wordAt, room);
      }
      boolean known =
          Alphabet.isInPieces(words, word)
              ? addPieces(alphabet, words.chars(word), words.start(word), words.end(word))
              : add(alphabet.ofWord(words, word));
      if (!known) {
        size = start;
        break;
      }
      wordAt[start] = word;
    }
    wordAt[size] = word;
    endsHypothesis = word == limit;
    return word;
  }

  int size() {
    return size;
  }

  /** The symbol after a position; at the end, any number. */
  int symbol(int position) {
    return symbols[position];
  }

  boolean isBetweenWords(int position) {
    return wordAt[position] != INSIDE;
  }

  /** The word that starts at a position between words. */
  int word(int position) {
    return wordAt[position];
  }

  /** The next position between words. */
  int nextWord(int position) {
    int next = position + 1;
    while (!isBetweenWords(next)) {
      next++;
    }
    return next;
  }

  boolean endsHypothesis(int position) {
    return endsHypothesis && position == size;
  }

  private boolean addPieces(Alphabet alphabet, char[] chars, int from, int to) {
    int at = from;
    while (at < to) {
      int symbol = Alphabet.ofCharacter(chars[at], at > from ? chars[at - 1] : ' ');
      int end = at + 1;
      if (symbol == Alphabet.UNKNOWN) {
        end = Alphabet.endOfLetters(chars, at, to);
        symbol = alphabet.ofLetters(letters.clear().append(chars, at, end));
      }
      if (!add(symbol)) {
        return false;
      }
      at = end;
    }
    return true;
  }

  private boolean add(int symbol) {
    wordAt[size] = INSIDE;
    symbols[size++] = symbol;
    return symbol != Alphabet.UNKNOWN;
  }
}
