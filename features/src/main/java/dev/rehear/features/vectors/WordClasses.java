package dev.rehear.features.vectors;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Words;

/**
 * Each word's clusters in the table of vectors, and how rare it is, packed into one number. A word
 * that the table lacks has the clusters of its longest known beginning. Immutable.
 */
public final class WordClasses {
  /** How many clusterings there are, from the coarsest to the finest. */
  public static final int LEVELS = 3;

  /** The rarity of a word that the table lacks. The commonest words have 0. */
  public static final int RAREST = 7;

  private static final int[] CLUSTERS = {50, 250, 1000};
  private static final int[] SHIFTS = {3, 9, 17, 27};
  private static final int UNKNOWN = pack(CLUSTERS, RAREST);

  private final WordPieces pieces;
  private final int[] classes;

  /** Takes over what {@link #pack} gave for each piece. */
  public WordClasses(WordPieces pieces, int[] classes) {
    this.pieces = pieces;
    this.classes = classes;
  }

  public static WordClasses read(ModelInput in) {
    WordPieces pieces = WordPieces.read(in);
    int[] classes = in.readInts(0, UNKNOWN);
    ModelInput.check(classes.length == pieces.size(), "word classes do not fit their pieces");
    return new WordClasses(pieces, classes);
  }

  public void write(ModelOutput out) {
    pieces.write(out);
    out.writeInts(classes);
  }

  /** How many clusters a level has. That number itself is the cluster of a word without pieces. */
  public static int clusters(int level) {
    return CLUSTERS[level];
  }

  /** Packs a cluster for each level with a rarity. */
  public static int pack(int[] clusters, int rarity) {
    int packed = rarity;
    for (int level = 0; level < LEVELS; level++) {
      packed |= clusters[level] << SHIFTS[level];
    }
    return packed;
  }

  /** A word's classes, for {@link #cluster} and {@link #rarity}. Allocates nothing. */
  public int of(Words words, int word) {
    int whole = pieces.whole(words, word);
    if (whole >= 0) {
      return classes[whole];
    }
    int first = pieces.first(words, word);
    return first < 0 ? UNKNOWN : classes[first] | RAREST;
  }

  public static int cluster(int classes, int level) {
    return (classes & ((1 << SHIFTS[level + 1]) - 1)) >>> SHIFTS[level];
  }

  public static int rarity(int classes) {
    return classes & RAREST;
  }
}
