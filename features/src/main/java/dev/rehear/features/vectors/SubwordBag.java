package dev.rehear.features.vectors;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.evidence.Sentences;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.ngrams.NgramBag;
import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Words;

/**
 * A list's n-grams, with the pieces and runs of its unknown words, at the levels of {@link
 * NgramBag}. A known word needs neither, since a model adds them into its token's weights.
 * Reusable, not thread-safe, and allocates only to grow.
 */
public final class SubwordBag {
  /** The distinct unknown words that are read. This bounds the time of a list of noise. */
  private static final int MOST_UNKNOWN = 24;

  /** An unknown word with less of the list's weight would cost more time than it has say. */
  private static final float FAINT = 0.04f;

  private final SubwordIndex index;
  private final Evidence evidence;
  private final int[] pieces = new int[WordPieces.MOST];
  private final long[] keys = new long[LetterRuns.MOST];
  private final int[] unknownWords = new int[MOST_UNKNOWN];
  private final float[] unknownMasses = new float[MOST_UNKNOWN];

  /** By input, and zero between calls. */
  private final float[] markMasses;

  private int[] ids = new int[0];
  private int[] levels = new int[0];
  private int size;
  private boolean recognises;

  public SubwordBag(SubwordIndex index, Evidence evidence) {
    this.index = index;
    this.evidence = evidence;
    markMasses = new float[index.hasMarks() ? index.size() : 0];
  }

  /** Fills the bag from the list whose n-grams are given. */
  public SubwordBag of(NgramBag ngrams) {
    size = 0;
    reserve(ngrams.size());
    size = ngrams.size();
    System.arraycopy(ngrams.ids(), 0, ids, 0, size);
    System.arraycopy(ngrams.levels(), 0, levels, 0, size);
    recognises = false;
    int unknown = poolUnknownWords();
    for (int i = 0; i < unknown; i++) {
      if (unknownMasses[i] >= FAINT) {
        addWord(unknownWords[i], level(unknownMasses[i]));
      }
    }
    if (index.hasMarks()) {
      addMarks();
    }
    return this;
  }

  public int size() {
    return size;
  }

  /** The inputs, in the first {@link #size} places. One may be there twice. */
  public int[] ids() {
    return ids;
  }

  /** Each input's value, in parts of {@link NgramBag#WHOLE}. */
  public int[] levels() {
    return levels;
  }

  /** Whether an unknown word is in the table, or two thirds of its runs of letters are known. */
  public boolean recognisesAWord() {
    return recognises;
  }

  private int poolUnknownWords() {
    Words words = evidence.words();
    Sentences sentences = evidence.sentences();
    int count = 0;
    for (int w = 0; w < words.size(); w++) {
      if (sentences.token(sentences.position(w)) == Lexicon.UNKNOWN) {
        int at = 0;
        while (at < count && words.hash(unknownWords[at]) != words.hash(w)) {
          at++;
        }
        if (at == count && count < MOST_UNKNOWN) {
          unknownWords[count] = w;
          unknownMasses[count++] = 0;
        }
        if (at < count) {
          unknownMasses[at] += evidence.weight(words.hypothesis(w));
        }
      }
    }
    return count;
  }

  /** A word that the table has whole is no misspelling, so its letters would only mislead. */
  private void addWord(int word, int level) {
    reserve(WordPieces.MOST + LetterRuns.MOST);
    int count = index.pieces().split(evidence.words(), word, pieces);
    for (int i = 0; i < count; i++) {
      add(index.firstPiece() + pieces[i], level);
    }
    recognises |= count == 1 || addRuns(word, level);
  }

  /** Returns whether two thirds of them are known. */
  private boolean addRuns(int word, int level) {
    int before = size;
    int runs = LetterRuns.within(evidence.words(), word, keys);
    for (int i = 0; i < runs; i++) {
      add(index.run(keys[i]), level);
    }
    return 3 * (size - before) > 2 * runs;
  }

  private void addMarks() {
    Words words = evidence.words();
    reserve(2 * words.size());
    int first = size;
    for (int w = 0; w < words.size(); w++) {
      float weight = evidence.weight(words.hypothesis(w));
      addMark(LetterRuns.accented(words, w), weight);
      addMark(LetterRuns.across(words, w), weight);
    }
    for (int i = first; i < size; i++) {
      levels[i] = level(markMasses[ids[i]]);
      markMasses[ids[i]] = 0;
    }
  }

  private void addMark(long key, float weight) {
    int id = key == LetterRuns.NONE ? -1 : index.run(key);
    if (id >= 0 && weight > 0) {
      if (markMasses[id] == 0) {
        ids[size++] = id;
      }
      markMasses[id] += weight;
    }
  }

  /** Passes over -1 without a branch. */
  private void add(int id, int level) {
    ids[size] = id;
    levels[size] = level;
    size += ~id >>> 31;
  }

  private static int level(float mass) {
    return Math.round(NgramBag.WHOLE * (float) Math.sqrt(Math.min(1, mass)));
  }

  private void reserve(int more) {
    if (size + more > ids.length) {
      ids = Capacity.ensure(ids, size + more);
      levels = Capacity.ensure(levels, size + more);
    }
  }
}
