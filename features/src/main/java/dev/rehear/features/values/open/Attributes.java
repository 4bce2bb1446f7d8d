package dev.rehear.features.values.open;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.evidence.Sentences;
import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Words;
import dev.rehear.features.vectors.WordClasses;
import org.jspecify.annotations.Nullable;

/** Describes each word of one hypothesis as {@link Keys}. Reusable and not thread-safe. */
public final class Attributes {
  /** No word has more keys. */
  public static final int MOST = 16;

  // In place of a word's hash.
  private static final long UNKNOWN = 1;
  private static final long EDGE = 2;

  /** The shape of a word that is all letters. */
  private static final long LETTERS = 'a';

  /** Words of up to this many letters are told apart by their length, and have no affixes. */
  private static final int SHORT = 3;

  private static final int PREFIX = 4;

  // How a word is capitalised.
  private static final int UPPER = 1;
  private static final int CAPITAL = 2;
  private static final int OPENING_CAPITAL = 3;
  private static final int LOWER = 4;

  private final Evidence evidence;
  private final Words words;
  private final SpanWeights weights;
  private final @Nullable WordClasses classes;
  private long[] identities = new long[0];
  private long[] shapes = new long[0];
  private int first;
  private int size;
  private boolean hasLowerCase;
  private boolean hasInnerCapital;

  Attributes(Evidence evidence, SpanWeights weights) {
    this.evidence = evidence;
    this.weights = weights;
    words = evidence.words();
    classes = weights.classes();
  }

  /** Writes the keys of a word's first and last letters, and returns the new count. */
  public static int addAffixes(Words words, int word, long[] keys, int count) {
    int length = words.length(word);
    if (length <= SHORT || words.isUnspaced(word)) {
      return count;
    }
    char[] chars = words.chars(word);
    int start = words.start(word);
    int end = words.end(word);
    int prefix = Math.min(PREFIX, length - 1);
    keys[count] = Keys.telling(Keys.PREFIX, pack(chars, start, start + prefix));
    keys[count + 1] = Keys.telling(Keys.SUFFIX, pack(chars, end - 2, end));
    keys[count + 2] = Keys.telling(Keys.SUFFIX, pack(chars, end - 3, end));
    return count + 3;
  }

  /** Turns to a hypothesis, whose words are then counted from 0. */
  void read(int hypothesis) {
    first = words.first(hypothesis);
    size = words.limit(hypothesis) - first;
    if (size > identities.length) {
      identities = Capacity.ensure(identities, size);
      shapes = Capacity.ensure(shapes, size);
    }
    hasLowerCase = false;
    hasInnerCapital = false;
    char[] text = evidence.list().chars().array();
    for (int i = 0, word = first; i < size; i++, word++) {
      identities[i] = weights.knows(words, word) ? words.hash(word) : UNKNOWN;
      shapes[i] = words.isPlain(word) || words.isUnspaced(word) ? LETTERS : shape(word);
      hasLowerCase |= Character.isLowerCase(text[Math.max(0, words.textEnd(word) - 1)]);
      hasInnerCapital |= i > 0 && Character.isUpperCase(text[words.textStart(word)]);
    }
  }

  /** The hash of a word, or what stands for an unknown one or for the hypothesis's edge. */
  long identity(int position) {
    return position >= 0 && position < size ? identities[position] : EDGE;
  }

  boolean isKnown(int position) {
    return identities[position] != UNKNOWN;
  }

  /** Stands for all that {@link #addOwn} looks at. */
  long hash(int position) {
    return words.hash(first + position);
  }

  /**
   * Writes the keys that may differ from place to place for a word, or those of the edge just
   * outside the words, and returns their count.
   */
  int inContext(int position, long[] keys) {
    keys[0] = Keys.word(identity(position));
    if (position < 0) {
      return 1;
    }
    long bigram = Keys.extend(identity(position - 1), identity(position));
    keys[1] = Keys.of(Keys.BIGRAM, bigram);
    if (position == size) {
      return 2;
    }
    int count = addType(position, keys, 2);
    if (words.isUnspaced(first + position)) {
      keys[count] = Keys.of(Keys.TRIGRAM, Keys.extend(bigram, identity(position - 2)));
      return count + 1;
    }
    return addWriting(position, keys, addShapeBigram(position, keys, count));
  }

  /** Adds the keys that follow from a word's letters alone, and returns the new count. */
  int addOwn(int position, long[] keys, int count) {
    if (words.isUnspaced(first + position)) {
      return count;
    }
    keys[count] =
        shapes[position] == LETTERS
            ? Keys.of(Keys.LETTERS, Math.min(words.length(first + position), SHORT + 1))
            : Keys.of(Keys.SHAPE, shapes[position]);
    return addClasses(position, keys, addAffixes(words, first + position, keys, count + 1));
  }

  /** The word's clusters, which tell a surname from a month though training met neither. */
  private int addClasses(int position, long[] keys, int count) {
    if (classes == null) {
      return count;
    }
    int packed = classes.of(words, first + position);
    for (int level = 0; level < WordClasses.LEVELS; level++) {
      long cluster = WordClasses.cluster(packed, level);
      keys[count + level] = Keys.of(Keys.CLUSTER, cluster * WordClasses.LEVELS + level);
    }
    keys[count + WordClasses.LEVELS] = Keys.of(Keys.RARITY, WordClasses.rarity(packed));
    return count + WordClasses.LEVELS + 1;
  }

  /** Whether a list or a grammar reads a value here, and of which type. */
  private int addType(int position, long[] keys, int count) {
    Sentences sentences = evidence.sentences();
    int place = sentences.position(first + position);
    int type = sentences.token(place) - evidence.lexicon().placeholder(0);
    if (type < 0) {
      return count;
    }
    boolean goesOn = position > 0 && sentences.position(first + position - 1) == place;
    keys[count] = Keys.of(Keys.TYPE, 2L * type + (goesOn ? 1 : 0));
    return count + 1;
  }

  private int addShapeBigram(int position, long[] keys, int count) {
    if (position == 0 || (shapes[position] == LETTERS && shapes[position - 1] == LETTERS)) {
      return count;
    }
    keys[count] =
        Keys.of(Keys.SHAPE_BIGRAM, Keys.extend(wordOrShape(position - 1), wordOrShape(position)));
    return count + 1;
  }

  /** Case and punctuation, which say nothing where the recognizer writes none. */
  private int addWriting(int position, long[] keys, int count) {
    char[] text = evidence.list().chars().array();
    int word = first + position;
    int written = count;
    int capitals = hasLowerCase ? capitals(text, position) : 0;
    if (capitals != 0) {
      keys[written++] = Keys.of(Keys.CASE, capitals);
    }
    if (position > 0) {
      int gap = words.textEnd(word - 1);
      while (gap < words.textStart(word) && text[gap] == ' ') {
        gap++;
      }
      if (gap < words.textStart(word)) {
        keys[written++] = Keys.of(Keys.PUNCTUATION, text[gap]);
      }
    }
    return written;
  }

  private int capitals(char[] text, int position) {
    int start = words.textStart(first + position);
    if (!Character.isUpperCase(text[start])) {
      return hasInnerCapital && Character.isLowerCase(text[start]) ? LOWER : 0;
    }
    if (start + 1 < words.textEnd(first + position) && Character.isUpperCase(text[start + 1])) {
      return UPPER;
    }
    return position == 0 ? OPENING_CAPITAL : CAPITAL;
  }

  private long wordOrShape(int position) {
    return shapes[position] == LETTERS ? identities[position] : shapes[position];
  }

  /** The word with each figure as 9 and each run of letters as one a: "10:30pm" is 99:99a. */
  private long shape(int word) {
    char[] chars = words.chars(word);
    long shape = 0;
    long last = 0;
    for (int i = words.start(word); i < words.end(word); i++) {
      char c = chars[i];
      long symbol = Character.isDigit(c) ? '9' : c < 0x80 && !Character.isLetter(c) ? c : LETTERS;
      if (symbol != LETTERS || last != LETTERS) {
        shape = last == 0 ? symbol : Hashes.pair(shape, symbol);
      }
      last = symbol;
    }
    return shape;
  }

  private static long pack(char[] chars, int from, int to) {
    long packed = 0;
    for (int i = from; i < to; i++) {
      packed = packed << Character.SIZE | chars[i];
    }
    return packed;
  }
}
