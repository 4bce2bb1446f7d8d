package dev.rehear.features.text;

import java.util.Arrays;
import java.util.List;

/**
 * The words of a whole list, numbered through from its first hypothesis to its last. With {@link
 * Characters}, this is the one place where case, accents, punctuation and fillers are dealt with.
 *
 * <p>A word is in lower case, decomposed and without accents. It holds letters, digits and marks,
 * and signs only within a number ({@code 7:30}, {@code -3}); a currency symbol, {@code %} or {@code
 * &} is a word by itself. Reusable, not thread-safe, and allocates only to grow.
 */
public final class Words {
  private final NarrowText narrow = new NarrowText();
  private char[] chars = new char[0];
  private int[] ends = new int[0];
  private long[] hashes = new long[0];
  private int[] accents = new int[0];
  private int[] timed = new int[0];
  private int[] owners = new int[0];

  /** Where a plain word stands in the text, or -1 for any other. */
  private int[] origins = new int[0];

  private int[] firsts = new int[1];
  private int hypotheses;
  private int size;
  private int length;
  private int sourceLength;
  private boolean hasAccents;
  private boolean hasTimes;

  /** Reads the given hypotheses into a new buffer. */
  public static Words of(CharSequence... texts) {
    return Tokenizer.CURRENT.read(texts);
  }

  /** The words of a text as strings, for use off the hot path. */
  public static List<String> split(CharSequence text) {
    return Tokenizer.CURRENT.split(text);
  }

  /** Replaces the content with the words of the list. */
  public Words read(Hypotheses list) {
    if (hasAccents) {
      Arrays.fill(accents, 0, size + 1, 0);
      hasAccents = false;
    }
    size = 0;
    length = 0;
    hasTimes = list.timedWords() > 0;
    if (list.size() >= firsts.length) {
      firsts = Capacity.ensure(firsts, list.size() + 1);
    }
    sourceLength = list.chars().length();
    reserve(0);
    narrow.set(list.chars());
    char[] source = list.chars().array();
    for (hypotheses = 0; hypotheses < list.size(); hypotheses++) {
      if (hasTimes) {
        readTimed(list, hypotheses);
      } else {
        scan(source, list.textStart(hypotheses), list.textEnd(hypotheses) + 1);
      }
      firsts[hypotheses + 1] = size;
    }
    return this;
  }

  public int hypotheses() {
    return hypotheses;
  }

  /** The number of words in all hypotheses together. */
  public int size() {
    return size;
  }

  /** The first word of a hypothesis. */
  public int first(int hypothesis) {
    return firsts[hypothesis];
  }

  /** The word after the last of a hypothesis. */
  public int limit(int hypothesis) {
    return firsts[hypothesis + 1];
  }

  /** The hypothesis that a word is in. */
  public int hypothesis(int word) {
    return owners[word];
  }

  /**
   * An array that holds a word's characters from its {@link #start} to its {@link #end}. Most turns
   * need only hashes, so a plain word is copied there when it is asked for.
   */
  public char[] chars(int word) {
    for (int at = start(word), from = origins[word]; from >= 0 && at < ends[word]; at++) {
      chars[at] = narrow.letter(from++);
    }
    return chars;
  }

  /** Whether the word is known to be just ASCII letters, without looking at them. */
  public boolean isPlain(int word) {
    return origins[word] >= 0;
  }

  /** The number of characters in all the words before this one. */
  public int start(int word) {
    return word == 0 ? 0 : ends[word - 1];
  }

  public int end(int word) {
    return ends[word];
  }

  public int length(int word) {
    return end(word) - start(word);
  }

  /** Stands for the word's characters; the same in every list and every release. */
  public long hash(int word) {
    return hashes[word];
  }

  /** Stands for the accents that the word lost, 0 if none: it tells "pâte" from "pâté". */
  public int accents(int word) {
    return accents[word];
  }

  /** The timed word of the {@link Hypotheses} that this word came from, or -1. */
  public int timed(int word) {
    return hasTimes ? timed[word] : -1;
  }

  /** The word as a new string. */
  public String text(int word) {
    return new String(chars(word), start(word), length(word));
  }

  private void readTimed(Hypotheses list, int hypothesis) {
    int first = list.firstTimed(hypothesis);
    int limit = list.limitTimed(hypothesis);
    if (first == limit) {
      scanTimed(list, list.textStart(hypothesis), list.textEnd(hypothesis), -1);
    }
    for (int t = first; t < limit; t++) {
      scanTimed(list, list.timedStart(t), list.timedEnd(t), t);
    }
  }

  private void scanTimed(Hypotheses list, int from, int to, int timedWord) {
    int first = size;
    scan(list.chars().array(), from, to + 1);
    timed = Capacity.ensure(timed, size);
    Arrays.fill(timed, first, size, timedWord);
  }

  /** Reads text that ends in a space. */
  private void scan(char[] source, int from, int to) {
    int at = scanPlain(from, to);
    while (at < to) {
      do {
        at = Characters.read(source, at, from, to, this);
      } while (at < to && source[at - 1] != ' ');
      at = scanPlain(at, to);
    }
  }

  /**
   * Takes the words that are just ASCII letters before a space, eight letters at a step, and
   * returns where any other starts.
   */
  private int scanPlain(int from, int to) {
    int word = size;
    int end = length;
    int start = from;
    while (start < to) {
      int at = start;
      long hash = 0;
      long eight = narrow.eight(at);
      int letters = NarrowText.leadingLetters(eight);
      while (letters == Long.BYTES) {
        hash = WordHash.step(hash, eight | NarrowText.LOWER_CASE);
        at += Long.BYTES;
        eight = narrow.eight(at);
        letters = NarrowText.leadingLetters(eight);
      }
      int bits = Byte.SIZE * letters;
      at += letters;
      if ((byte) (eight >>> bits) != ' ' || at == start) {
        break;
      }
      end += at - start;
      hashes[word] = WordHash.step(hash, (eight | NarrowText.LOWER_CASE) & ~(-1L << bits));
      origins[word] = start;
      owners[word] = hypotheses;
      ends[word++] = end;
      start = at + 1;
    }
    size = word;
    length = end;
    return start;
  }

  boolean isInWord() {
    return length > start(size);
  }

  void addAccent(int codePoint) {
    accents[size] += (int) Hashes.pair(codePoint, length - start(size));
    hasAccents = true;
  }

  void append(int codePoint) {
    length += Character.toChars(codePoint, chars, length);
  }

  void endWord() {
    if (isInWord()) {
      hashes[size] = WordHash.of(chars, start(size), length);
      origins[size] = -1;
      owners[size] = hypotheses;
      ends[size++] = length;
    }
  }

  /** Keeps room for the whole list's text and this much more, since folding can lengthen it. */
  void reserve(int more) {
    int needed = length + sourceLength + more + 2;
    if (needed > chars.length) {
      chars = Capacity.ensure(chars, needed);
      ends = Capacity.ensure(ends, needed);
      hashes = Capacity.ensure(hashes, needed);
      accents = Capacity.ensure(accents, needed);
      origins = Capacity.ensure(origins, needed);
      owners = Capacity.ensure(owners, needed);
    }
  }
}
