package dev.rehear.features.values.open;

import static dev.rehear.features.values.open.SpanWeights.WIDTH;

import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Words;
import dev.rehear.features.vectors.WordClasses;
import org.jspecify.annotations.Nullable;

/**
 * A trained tagger. A key holds weights only for the tags that it met, so the size grows with the
 * examples and not with the words times the concepts. Immutable.
 */
public final class Tagger {
  /** A weight is stored as a byte, in steps of this size. */
  public static final float STEP = 1f / 32;

  /** Weights are added four at a time, as the lanes of a long. */
  private static final int LANES = Long.SIZE / Short.SIZE;

  /** A sum's lanes start in the middle of their range, so that none borrows from the next. */
  private static final long MIDDLE = 0x8000_8000_8000_8000L;

  private final Tags tags;
  private final @Nullable WordClasses classes;
  private final KeyIndex keys;
  private final int[] firstEntries;
  private final int[] entryTags;
  private final byte[] levels;
  private final long[] packed;

  /**
   * Takes the arrays over.
   *
   * @param firstEntries where each key's entries start, and after them where the last one's end
   * @param levels {@link SpanWeights#WIDTH} weights for each entry, in steps
   */
  public Tagger(Tags tags, @Nullable WordClasses classes, KeyIndex keys, int[] firstEntries, int[] entryTags, byte[] levels) {
    this.tags = tags;
    this.classes = classes;
    this.keys = keys;
    this.firstEntries = firstEntries;
    this.entryTags = entryTags;
    this.levels = levels;
    packed = new long[levels.length / LANES];
    for (int i = 0; i < levels.length; i++) {
      packed[i / LANES] += (long) levels[i] << (Short.SIZE * (i % LANES));
    }
  }

  public static Tagger read(ModelInput in, Schema schema) {
    Tags tags = Tags.read(in, schema);
    WordClasses classes = in.readBoolean() ? WordClasses.read(in) : null;
    KeyIndex keys = KeyIndex.read(in);
    int[] entryTags = in.readInts(0, tags.shared());
    int[] firstEntries = in.readOffsets(keys.size(), entryTags.length);
    byte[] levels = in.readBytes();
    ModelInput.check(levels.length == (long) WIDTH * entryTags.length, "a tag lacks its weights");
    return new Tagger(tags, classes, keys, firstEntries, entryTags, levels);
  }

  public void write(ModelOutput out) {
    tags.write(out);
    out.writeBoolean(classes != null);
    if (classes != null) {
 classes.write(out);
}
    keys.write(out);
    out.writeInts(entryTags);
    out.writeInts(firstEntries);
    out.writeBytes(levels);
  }

  public Tags tags() {
    return tags;
  }

  /** The weights, with a workspace for one user. */
  SpanWeights newWeights() {
    return new Sums();
  }

  private final class Sums implements SpanWeights {
    /** Two longs for each tag. Adding to all costs less than asking which are wanted. */
    private final long[] sums = new long[2 * (tags.shared() + 1)];

    @Override
    public boolean knows(Words words, int word) {
      return has(Keys.word(words.hash(word)));
    }

    @Override
    public @Nullable WordClasses classes() {
      return classes;
    }

    @Override
    public boolean has(long key) {
      return keys.indexOf(key) >= 0;
    }

    @Override
    public void sum(long[] chosen, int count, int[] wanted, float[] cells, int block) {
      int shared = 2 * tags.shared();
      sums[shared] = MIDDLE;
      sums[shared + 1] = MIDDLE;
      for (int tag : wanted) {
        sums[2 * tag] = 0;
        sums[2 * tag + 1] = 0;
      }
      for (int k = 0; k < count; k++) {
        int row = keys.indexOf(chosen[k]);
        if (row >= 0) {
          add(firstEntries[row], firstEntries[row + 1]);
        }
      }
      for (int slot = 0, at = block; slot < wanted.length; slot++, at += WIDTH) {
        unpack(sums[2 * wanted[slot]] + sums[shared], cells, at);
        unpack(sums[2 * wanted[slot] + 1] + sums[shared + 1], cells, at + LANES);
      }
    }

    private void add(int from, int to) {
      for (int entry = from; entry < to; entry++) {
        int at = 2 * entryTags[entry];
        sums[at] += packed[2 * entry];
        sums[at + 1] += packed[2 * entry + 1];
      }
    }
  }

  private static void unpack(long sum, float[] cells, int at) {
    long signed = sum ^ MIDDLE;
    for (int lane = 0; lane < LANES; lane++) {
      cells[at + lane] = STEP * (short) (signed >>> (Short.SIZE * lane));
    }
  }
}
