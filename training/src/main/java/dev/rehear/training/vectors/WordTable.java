package dev.rehear.training.vectors;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.vectors.WordClasses;
import dev.rehear.features.vectors.WordPieces;
import dev.rehear.vectors.Tables;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A vector for each word piece of a language. The sum over a sentence's pieces points nearly where
 * a sentence encoder would. Immutable.
 */
public final class WordTable {
  /** The numbers in a vector. */
  public static final int WIDTH = 384;

  /** The table of a language that has none: every word's vector is 0. */
  public static final WordTable EMPTY =
      new WordTable(List.of(), new float[0], new byte[0], new int[0]);

  /** A number is stored in half a byte, which turns a vector by about six degrees. */
  private static final int HIGHEST_LEVEL = 15;

  private static final float MIDDLE_LEVEL = HIGHEST_LEVEL / 2f;

  /** The step with the least error for sixteen levels of a normal variable, in deviations. */
  private static final double STEP = 0.335;

  private static final Map<String, Optional<WordTable>> LOADED = new ConcurrentHashMap<>();

  private final List<String> texts;
  private final WordPieces pieces;
  private final float[] steps;
  private final byte[] levels;
  private final int[] classes;

  private WordTable(List<String> texts, float[] steps, byte[] levels, int[] classes) {
    this.texts = texts;
    this.steps = steps;
    this.levels = levels;
    this.classes = classes;
    pieces = WordPieces.of(texts);
  }

  /** Rounds the vectors of some pieces, which come with their packed {@link WordClasses}. */
  public static WordTable of(List<String> pieces, float[][] vectors, int[] classes) {
    float[] steps = new float[vectors.length];
    byte[] levels = new byte[vectors.length * WIDTH / 2];
    for (int piece = 0; piece < vectors.length; piece++) {
      float[] vector = vectors[piece];
      steps[piece] = (float) (STEP * Math.sqrt(Vectors.dot(vector, vector) / WIDTH));
      for (int k = 0; k < WIDTH; k++) {
        int level = Math.round(vector[k] / steps[piece] + MIDDLE_LEVEL);
        int bits = Math.max(0, Math.min(HIGHEST_LEVEL, level)) << (k % 2 * 4);
        levels[(piece * WIDTH + k) / 2] |= (byte) bits;
      }
    }
    return new WordTable(pieces, steps, levels, classes);
  }

  /** The table that comes with rehear for a locale's language, read once. */
  public static Optional<WordTable> forLocale(Locale locale) {
    return LOADED.computeIfAbsent(
        locale.getLanguage(), language -> Tables.read(language).map(WordTable::fromBytes));
  }

  public static WordTable english() {
    return forLocale(Locale.ENGLISH).orElseThrow();
  }

  static WordTable fromBytes(byte[] bytes) {
    ModelInput in = new ModelInput(bytes);
    return new WordTable(
        in.readStrings(), in.readFloats(), in.readBytes(), in.readInts(0, Integer.MAX_VALUE));
  }

  public byte[] toBytes() {
    ModelOutput out = new ModelOutput();
    out.writeStrings(texts);
    out.writeFloats(steps);
    out.writeBytes(levels);
    out.writeInts(classes);
    return out.toByteArray();
  }

  /** The pieces, roughly the commonest first. */
  public List<String> texts() {
    return texts;
  }

  public WordPieces pieces() {
    return pieces;
  }

  public WordClasses classes() {
    return new WordClasses(pieces, classes);
  }

  /** The sum of the vectors of a text's pieces. */
  public float[] vector(String text) {
    Words words = Tokenizer.CURRENT.read(text);
    float[] sum = new float[WIDTH];
    int[] found = new int[WordPieces.MOST];
    for (int w = 0; w < words.size(); w++) {
      int count = pieces.split(words, w, found);
      for (int i = 0; i < count; i++) {
        add(found[i], 1, sum);
      }
    }
    return sum;
  }

  /** Adds a multiple of a piece's vector to a sum. */
  public void add(int piece, float factor, float[] sum) {
    float step = factor * steps[piece];
    for (int i = 0; i < WIDTH / 2; i++) {
      int two = levels[piece * WIDTH / 2 + i];
      sum[2 * i] += step * ((two & HIGHEST_LEVEL) - MIDDLE_LEVEL);
      sum[2 * i + 1] += step * ((two >> 4 & HIGHEST_LEVEL) - MIDDLE_LEVEL);
    }
  }
}
