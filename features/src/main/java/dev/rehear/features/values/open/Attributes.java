package dev.rehear.features.values.open;

import static dev.rehear.features.values.open.LetterKeys.LETTERS;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.evidence.Sentences;
import dev.rehear.features.text.Capacity;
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

  /** Beside those of {@link SpanWeights}, the trait of a character of a script without spaces. */
  private static final int UNSPACED = 1 << 31;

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
  private int[] traits = new int[0];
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

  /** Turns to a hypothesis, whose words are then counted from 0. */
  void read(int hypothesis) {
    first = words.first(hypothesis);
    size = words.limit(hypothesis) - first;
    if (size > identities.length) {
      identities = Capacity.ensure(identities, size);
      shapes = Capacity.ensure(shapes, size);
      traits = Capacity.ensure(traits, size);
    }
    hasLowerCase = false;
    hasInnerCapital = false;
    char[] text = evidence.list().chars().array();
    for (int i = 0, word = first; i < size; i++, word++) {
      traits[i] = weights.traits(words, word);
      identities[i] = has(i, SpanWeights.KNOWN) ? words.hash(word) : UNKNOWN;
      if (words.isUnspaced(word)) {
        traits[i] |= UNSPACED;
        shapes[i] = LETTERS;
      } else {
        shapes[i] = LetterKeys.shape(words, word);
        hasLowerCase =
            hasLowerCase || Character.isLowerCase(text[Math.max(0, words.textEnd(word) - 1)]);
        hasInnerCapital |= i > 0 && Character.isUpperCase(text[words.textStart(word)]);
      }
    }
  }

  /** The hash of a word, or what stands for an unknown one or for the hypothesis's edge. */
  long identity(int position) {
    return position >= 0 && position < size ? identities[position] : EDGE;
  }

  /** Whether a word has one of the {@linkplain SpanWeights#traits traits}. */
  boolean has(int position, int trait) {
    return (traits[position] & trait) != 0;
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
    if (has(position, UNSPACED)) {
      keys[count] = Keys.of(Keys.TRIGRAM, Keys.extend(bigram, identity(position - 2)));
      return count + 1;
    }
    return addWriting(position, keys, addShapeBigram(position, keys, count));
  }

  /** Adds a word's {@link LetterKeys} unless its key has their weights, and returns the count. */
  int addOwn(int position, long[] keys, int count) {
    return has(position, SpanWeights.SUMMED)
        ? count
        : LetterKeys.add(words, first + position, classes, keys, count);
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
}
