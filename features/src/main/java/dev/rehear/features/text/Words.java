package dev.rehear.features.text;

import java.util.Arrays;

/**
 * The words of a whole list, numbered through from its first hypothesis to its last. With its
 * {@link Tokenizer}'s rules, this is the one place where case, accents, punctuation and fillers are
 * dealt with.
 *
 * <p>A word is in lower case, decomposed and without accents. It holds letters, digits and marks,
 * and signs only within a number ({@code 7:30}, {@code -3}); a currency symbol, {@code %} or {@code
 * &} is a word by itself, and so may be each character of a script without spaces. Reusable, not
 * thread-safe, and allocates only to grow.
 */
public final class Words {
  /** For {@link #select}: the word stays where it is in the text. */
  public static final int OWN_PLACE = -1;

  /** A prime, so that an accent's flag differs from place to place in a word. */
  private static final int ACCENT_FLAGS = 31;

  // The kinds of word that are not plain.
  private static final int SPACED = -1;
  private static final int UNSPACED = -2;

  private final Tokenizer tokenizer;
  private final NarrowText narrow = new NarrowText();
  private char[] chars = new char[0];

  /** Where each word starts among those, and after them where the last one ends. */
  private int[] starts = new int[1];

  private long[] hashes = new long[0];
  private int[] accents = new int[0];
  private int[] timed = new int[0];
  private int[] owners = new int[0];

  /** Where a plain word stands in the text, or which kind any other is. */
  private int[] origins = new int[0];

  /** Where any other word stands. */
  private int[] textStarts = new int[0];

  private int[] textEnds = new int[0];
  private char[] source = new char[0];

  /** Where the character that is being read stands. */
  private int cursor;

  private int[] firsts = new int[1];
  private int[] unknowns = new int[1];
  private boolean hasUnknowns;
  private int hypotheses;
  private int size;
  private int length;
  private int sourceLength;
  private int lastCopied;
  private boolean hasAccents;
  private boolean hasTimes;

  Words(Tokenizer tokenizer) {
    this.tokenizer = tokenizer;
  }

  /** Replaces the content with the words of the list, or as many as show it past its limit. */
  public Words read(Hypotheses list) {
    if (hasAccents) {
      Arrays.fill(accents, 0, size + 1, 0);
      hasAccents = false;
    }
    if (hasUnknowns) {
      Arrays.fill(unknowns, 0);
      hasUnknowns = false;
    }
    size = 0;
    length = 0;
    lastCopied = -1;
    hasTimes = list.timedWords() > 0;
    if (list.size() >= firsts.length) {
      firsts = Capacity.ensure(firsts, list.size() + 1);
      unknowns = new int[firsts.length];
    }
    sourceLength = list.chars().length();
    reserve(0);
    narrow.set(list.chars());
    source = list.chars().array();
    for (hypotheses = 0; hypotheses < list.size(); hypotheses++) {
      if (hasTimes) {
        readTimed(list, hypotheses);
      } else {
        scan(list.textStart(hypotheses), list.textEnd(hypotheses) + 1);
      }
      firsts[hypotheses + 1] = size;
    }
    return this;
  }

  /**
   * Keeps just the chosen words, each hypothesis's in a run and in the list's order.
   *
   * @param places for each, {@link #OWN_PLACE}, or where it now stands in the text, taking up no
   *     room
   * @param spare working space
   */
  public void select(int[] chosen, int[] places, int count, Words spare) {
    spare.size = 0;
    spare.length = 0;
    for (int w = 0; w < size; w++) {
      spare.add(this, w, OWN_PLACE);
    }
    Arrays.fill(accents, 0, size + 1, 0);
    size = 0;
    length = 0;
    for (int h = 0, i = 0; h < hypotheses; h++) {
      for (; i < count && spare.owners[chosen[i]] == h; i++) {
        add(spare, chosen[i], places[i]);
      }
      firsts[h + 1] = size;
    }
  }

  private void add(Words other, int word, int place) {
    reserve(other.length(word));
    System.arraycopy(other.chars(word), other.start(word), chars, length, other.length(word));
    length += other.length(word);
    hasTimes = other.hasTimes;
    timed = Capacity.ensure(timed, size + 1);
    timed[size] = other.timed(word);
    hashes[size] = other.hashes[word];
    accents[size] = other.accents[word];
    owners[size] = other.owners[word];
    origins[size] = Math.min(other.origins[word], SPACED);
    textStarts[size] = place == OWN_PLACE ? other.textStart(word) : place;
    textEnds[size] = place == OWN_PLACE ? other.textEnd(word) : place;
    starts[++size] = length;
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
    if (word != lastCopied && isPlain(word)) {
      narrow.copyLetters(origins[word], chars, start(word), length(word));
      lastCopied = word;
    }
    return chars;
  }

  /** Whether the word is known to be just ASCII letters, without looking at them. */
  public boolean isPlain(int word) {
    return origins[word] >= 0;
  }

  /** The number of characters in all the words before this one. */
  public int start(int word) {
    return starts[word];
  }

  public int end(int word) {
    return starts[word + 1];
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

  /** Where a word starts in the {@link Hypotheses#chars} of its list. */
  public int textStart(int word) {
    return isPlain(word) ? origins[word] : textStarts[word];
  }

  /** Where it ends there, after its accents and marks. */
  public int textEnd(int word) {
    return isPlain(word) ? origins[word] + length(word) : textEnds[word];
  }

  /** Whether the word is one character, with its marks, of a script without spaces. */
  public boolean isUnspaced(int word) {
    return origins[word] == UNSPACED;
  }

  /**
   * Whether the recognizer wrote no space before the word, as in "A$5". Never beside a character of
   * a script without spaces, where they mean nothing. The list must not have changed.
   */
  public boolean isJoined(int word) {
    return word > first(hypothesis(word))
        && !isUnspaced(word)
        && !isUnspaced(word - 1)
        && !Punctuation.hasSpace(source, textEnd(word - 1), textStart(word));
  }

  /** Whether a comma or a sentence's end comes before the word. The list must not have changed. */
  public boolean followsComma(int word) {
    return word > first(hypothesis(word))
        && Punctuation.hasPause(source, textEnd(word - 1), textStart(word));
  }

  /** Whether the recognizer wrote the word's first letter as a capital. */
  public boolean startsWithCapital(int word) {
    return textEnd(word) > textStart(word) && Character.isUpperCase(source[textStart(word)]);
  }

  /** Whether it wrote the last one so as well, as it does for letters that were spelled. */
  public boolean isInCapitals(int word) {
    return startsWithCapital(word) && Character.isUpperCase(source[textEnd(word) - 1]);
  }

  /** How often a hypothesis has {@code [unk]} or {@code <unk>}, which are not among its words. */
  public int unknowns(int hypothesis) {
    return unknowns[hypothesis];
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
      scanTimed(list.textStart(hypothesis), list.textEnd(hypothesis), -1);
    }
    for (int t = first; t < limit; t++) {
      scanTimed(list.timedStart(t), list.timedEnd(t), t);
    }
  }

  private void scanTimed(int from, int to, int timedWord) {
    int first = size;
    scan(from, to + 1);
    timed = Capacity.ensure(timed, size);
    Arrays.fill(timed, first, size, timedWord);
  }

  /** Reads text that ends in a space. */
  private void scan(int from, int to) {
    if (to - from == 1) {
      return; // as are a third of a confusion network's arcs
    }
    int at = scanPlain(from, to);
    while (at < to) {
      do {
        cursor = at;
        at =
            tokenizer == Tokenizer.SPACES
                ? SpaceRules.read(source, at, from, to, this)
                : ScriptRules.read(source, at, from, to, this);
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
    while (start < to && word <= Limits.WORDS) {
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
      starts[++word] = end;
      start = at + 1;
    }
    size = word;
    length = end;
    return start;
  }

  boolean isInWord() {
    return length > start(size);
  }

  /** The last character of the word that is being read, or a space if there is none. */
  char lastOfWord() {
    return isInWord() ? chars[length - 1] : ' ';
  }

  void addAccent(int codePoint) {
    accents[size] += (int) Hashes.pair(codePoint, length - start(size));
    hasAccents = true;
    reachCursor();
  }

  /** Notes an accent as one bit, so that a word with some accents left off has a subset. */
  void flagAccent(int codePoint) {
    if (isInWord()) {
      accents[size] |= 1 << ((codePoint + 11 * (length - start(size))) % ACCENT_FLAGS);
      hasAccents = true;
      reachCursor();
    }
  }

  void append(int codePoint) {
    if (!isInWord()) {
      textStarts[size] = cursor;
    }
    length += Character.toChars(codePoint, chars, length);
    reachCursor();
  }

  /** Adds a character that is a word by itself. */
  void appendWord(int codePoint) {
    endWord();
    append(codePoint);
    endWord();
  }

  /** The same, but quicker, for one that {@link Scripts#isPlainUnspaced} takes. */
  void appendUnspaced(char c) {
    endWord();
    if (size <= Limits.WORDS) {
      chars[length++] = c;
      textStarts[size] = cursor;
      textEnds[size] = cursor + 1;
      keepWord(WordHash.of(c), UNSPACED);
    }
  }

  /**
   * Gives a mark to the last character of a script without spaces, even across a space. People type
   * a vowel and a tone in either order, or twice, so the marks are kept as a sorted set.
   */
  void addMark(char mark) {
    endWord();
    if (size == firsts[hypotheses] || !isUnspaced(size - 1)) {
      appendWord(mark);
      return;
    }
    size--;
    int at = length;
    while (at > start(size) + 1 && chars[at - 1] > mark && !Character.isSurrogate(chars[at - 1])) {
      at--;
    }
    if (chars[at - 1] != mark) {
      System.arraycopy(chars, at, chars, at + 1, length++ - at);
      chars[at] = mark;
    }
    reachCursor();
    endWord();
  }

  void noteFiller(char[] text, int from, int to) {
    if (Punctuation.isUnknownWord(text, from, to)) {
      unknowns[hypotheses]++;
      hasUnknowns = true;
    }
  }

  private void reachCursor() {
    textEnds[size] = cursor + (Character.isHighSurrogate(source[cursor]) ? 2 : 1);
  }

  void endWord() {
    if (size > Limits.WORDS) {
      length = start(size);
    } else if (isInWord()) {
      boolean unspaced =
          tokenizer != Tokenizer.SPACES
              && Scripts.isUnspaced(Character.codePointAt(chars, start(size), length));
      keepWord(WordHash.of(chars, start(size), length), unspaced ? UNSPACED : SPACED);
    }
  }

  private void keepWord(long hash, int kind) {
    hashes[size] = hash;
    origins[size] = kind;
    owners[size] = hypotheses;
    starts[++size] = length;
  }

  /** Keeps room for the whole list's text and this much more, since folding can lengthen it. */
  void reserve(int more) {
    int needed = length + sourceLength + more + 2;
    chars = Capacity.ensure(chars, needed);
    int words = Math.min(needed, Limits.WORDS + 2);
    if (words > hashes.length) {
      hashes = Capacity.ensure(hashes, words);
      starts = Arrays.copyOf(starts, hashes.length + 1);
      accents = Capacity.ensure(accents, words);
      origins = Capacity.ensure(origins, words);
      textStarts = Capacity.ensure(textStarts, words);
      textEnds = Capacity.ensure(textEnds, words);
      owners = Capacity.ensure(owners, words);
    }
  }
}
