package dev.rehear.features.cues;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.Value;
import java.util.Arrays;

/** The cues among the words of one list. Reusable, not thread-safe, and allocates only to grow. */
public final class CueMarks implements Phrases.Sink {
  /** The small words that may stand between a cue and the value that it governs. */
  public static final int LINKS = Cue.maskOf(Cue.ROLE, Cue.FILLER);

  /** A cue reaches across this many of them. */
  public static final int REACH = 6;

  private final CueTable table;
  private final Words words;

  // For each word.
  private int[] kinds = new int[0];

  // For each signal, which is a cue other than a small word.
  private int[] froms = new int[0];
  private int[] tos = new int[0];
  private int signals;

  private int allKinds;
  private int smallWordsOf;

  public CueMarks(CueTable table, Words words) {
    this.table = table;
    this.words = words;
  }

  /** Finds the signals in the words as they now are. */
  public void scan() {
    signals = 0;
    allKinds = 0;
    smallWordsOf = -1;
    if (table.isEmpty()) {
      return;
    }
    if (words.size() > kinds.length) {
      kinds = Capacity.ensure(kinds, words.size());
      froms = new int[kinds.length];
      tos = new int[kinds.length];
    }
    Arrays.fill(kinds, 0, words.size(), 0);
    for (int first = 0, free = 0; first < words.size(); first += Long.SIZE) {
      for (long rest = sift(first); rest != 0; rest &= rest - 1) {
        int from = first + Long.numberOfTrailingZeros(rest);
        if (from >= free) {
          free = table.signals().match(words, from, this);
          froms[signals] = from;
          tos[signals] = free;
          signals += free > from ? 1 : 0;
        }
      }
    }
  }

  /** A bit for each of 64 words that may start a signal, found without a branch as few can. */
  private long sift(int first) {
    long starts = 0;
    int last = words.size() - 1;
    for (int w = first; w <= Math.min(last, first + Long.SIZE - 1); w++) {
      starts |= (long) table.mayStart(words.hash(w), words.hash(Math.min(w + 1, last))) << w;
    }
    return starts;
  }

  @Override
  public void found(int from, int to, Value cue) {
    allKinds |= cue.type();
    for (int w = from; w < to; w++) {
      kinds[w] |= cue.type();
    }
  }

  /** Whether the list has a signal of any of these kinds. */
  public boolean hasAny(int mask) {
    return (allKinds & mask) != 0;
  }

  /** The number of signals. They come in the order of their words. */
  public int signals() {
    return signals;
  }

  public int from(int signal) {
    return froms[signal];
  }

  public int to(int signal) {
    return tos[signal];
  }

  /** The kinds of the signal that a word is in, and no small word's. */
  public int signalAt(int word) {
    return table.isEmpty() ? 0 : kinds[word] & ~Cue.SMALL_WORDS;
  }

  /** Whether a word is in a cue of any of these kinds. */
  public boolean is(int word, int mask) {
    if (table.isEmpty()) {
      return false;
    }
    if (smallWordsOf != words.hypothesis(word)) {
      markSmallWords(words.hypothesis(word));
    }
    return (kinds[word] & mask) != 0;
  }

  /** The kinds of the signal that ends before a word, with nothing but links between; or 0. */
  public int signalBefore(int word) {
    int first = Math.max(words.first(words.hypothesis(word)), word - REACH);
    for (int w = word - 1; w >= first; w--) {
      if (signalAt(w) != 0 || !is(w, LINKS)) {
        return signalAt(w);
      }
    }
    return 0;
  }

  /** The same for the one that starts after a word, with nothing but fillers between. */
  public int signalAfter(int word) {
    int limit = Math.min(words.limit(words.hypothesis(word)), word + 1 + REACH);
    for (int w = word + 1; w < limit; w++) {
      if (signalAt(w) != 0 || !is(w, Cue.FILLER.bit())) {
        return signalAt(w);
      }
    }
    return 0;
  }

  /** The hash of the role word before a word, with at most a filler between; or 0. */
  public long roleBefore(int word) {
    int room = word - words.first(words.hypothesis(word));
    if (room > 0 && table.isRole(words.hash(word - 1))) {
      return words.hash(word - 1);
    }
    return room > 1 && table.isRole(words.hash(word - 2)) && is(word - 1, Cue.FILLER.bit())
        ? words.hash(word - 2)
        : 0;
  }

  /** Whether only fillers and other signals come before a word, as they do before an opener. */
  public boolean opens(int word) {
    int first = words.first(words.hypothesis(word));
    boolean opens = word - first <= REACH;
    for (int w = first; w < word && opens; w++) {
      opens = signalAt(w) != 0 || is(w, Cue.FILLER.bit());
    }
    return opens;
  }

  private void markSmallWords(int hypothesis) {
    smallWordsOf = hypothesis;
    int w = words.first(hypothesis);
    while (w < words.limit(hypothesis)) {
      if (!words.isPlain(w) && Character.isDigit(words.chars(w)[words.start(w)])) {
        kinds[w] |= Cue.NUMERAL.bit();
      }
      w = Math.max(w + 1, table.smallWords().match(words, w, this));
    }
  }
}
