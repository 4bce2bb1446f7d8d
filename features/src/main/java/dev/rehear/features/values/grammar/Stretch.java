package dev.rehear.features.values.grammar;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;

/**
 * Consecutive words that a grammar knows, as its symbols. Position n is the gap before symbol n.
 * Reusable.
 */
final class Stretch {
  private static final int NO_WORD = -1;

  private final Chars letters = new Chars();
  private Words words = Tokenizer.CURRENT.newWords();
  private int[] symbols = new int[16];

  /** For each symbol, the word that it comes from, and where in the words' characters it starts. */
  private int[] owners = new int[16];

  private int[] offsets = new int[16];
  private int size;
  private boolean endsHypothesis;

  /** Takes words up to the first unknown one or the end of the hypothesis, and returns that one. */
  int read(Alphabet alphabet, Words list, int from, int limit) {
    words = list;
    size = 0;
    int word = from;
    for (; word < limit; word++) {
      int start = size;
      boolean known =
          Alphabet.isInPieces(list, word) ? addPieces(alphabet, word) : addWhole(alphabet, word);
      if (!known) {
        size = start;
        if (!(alphabet.mayBeLetters(list, word) && addPieces(alphabet, word))) {
          size = start;
          break;
        }
      }
    }
    owners[size] = NO_WORD;
    endsHypothesis = word == limit;
    return word;
  }

  /** Stands for all that a grammar can tell of the stretch, given the words that were taken. */
  long key(int from, int to) {
    long key = endsHypothesis ? 1 : 0;
    for (int word = from; word < to; word++) {
      int gap = (words.isJoined(word) ? 1 : 0) + (words.followsComma(word) ? 2 : 0);
      key = Hashes.pair(key, words.hash(word) + gap);
    }
    for (int position = 0; position < size; position++) {
      key = Hashes.pair(key, (long) symbols[position] << Integer.SIZE | (owners[position] - from));
    }
    return key;
  }

  int size() {
    return size;
  }

  /** The symbol after a position; at the end, any number. */
  int symbol(int position) {
    return symbols[position];
  }

  boolean isBetweenWords(int position) {
    return position == 0 || owners[position] != owners[position - 1];
  }

  /** The word of the symbol after a position. */
  int word(int position) {
    return owners[position];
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

  /** Whether the symbols on the two sides of a position were written with no space between. */
  boolean isAttached(int position) {
    return !isBetweenWords(position) || words.isJoined(owners[position]);
  }

  /** Whether there is a comma or a hesitation at a position. */
  boolean isPause(int position) {
    return position > 0
        && isBetweenWords(position)
        && (owners[position] > owners[position - 1] + 1 || words.followsComma(owners[position]));
  }

  /** Appends the characters of the symbol after a position. */
  void appendSymbol(int position, Chars to) {
    int word = owners[position];
    int end = isBetweenWords(position + 1) ? words.end(word) : offsets[position + 1];
    to.append(words.chars(word), offsets[position], end);
  }

  /** A compound counts as its parts, even for a grammar that reads any other word. */
  private boolean addWhole(Alphabet alphabet, int word) {
    int symbol = alphabet.ofWord(words, word);
    return (symbol == alphabet.other() && addCompound(alphabet.compounds(), word))
        || addWord(alphabet, symbol, word, words.start(word));
  }

  private boolean addPieces(Alphabet alphabet, int word) {
    char[] chars = words.chars(word);
    int from = words.start(word);
    int to = words.end(word);
    int at = from;
    while (at < to) {
      int symbol = Alphabet.ofCharacter(chars[at], at > from ? chars[at - 1] : ' ');
      int end = at + 1;
      if (symbol == Alphabet.UNKNOWN) {
        end = Alphabet.endOfLetters(chars, at, to);
        symbol = alphabet.ofLetters(letters.clear().append(chars, at, end));
      }
      if (symbol == Alphabet.UNKNOWN && alphabet.hasLetter(chars[at])) {
        end = at + 1;
        symbol = alphabet.ofLetters(letters.clear().append(chars[at]));
      }
      int before = size;
      // The letters of "5ah" are no hesitation.
      if (!addWord(alphabet, symbol, word, at) || size == before) {
        return false;
      }
      at = end;
    }
    return true;
  }

  private boolean addCompound(Compounds compounds, int word) {
    if (!compounds.mayHold(words, word)) {
      return false;
    }
    reserve(words.length(word));
    int parts = compounds.split(words, word, symbols, size);
    for (int i = 0; i < parts; i++) {
      add(symbols[size], word, words.start(word));
    }
    return parts > 0;
  }

  private boolean addWord(Alphabet alphabet, int symbol, int word, int offset) {
    if (symbol < alphabet.size()) {
      add(symbol, word, offset);
    } else {
      for (char part : alphabet.meaning(symbol)) {
        add(part, word, offset);
      }
    }
    return symbol != Alphabet.UNKNOWN;
  }

  private void add(int symbol, int word, int offset) {
    reserve(1);
    symbols[size] = symbol;
    owners[size] = word;
    offsets[size++] = offset;
  }

  private void reserve(int more) {
    if (size + more >= symbols.length) {
      symbols = Capacity.ensure(symbols, size + more + 1);
      owners = Capacity.ensure(owners, symbols.length);
      offsets = Capacity.ensure(offsets, symbols.length);
    }
  }
}
