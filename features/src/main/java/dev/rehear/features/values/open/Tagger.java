package dev.rehear.features.values.open;

import static dev.rehear.features.values.open.SpanWeights.WIDTH;

import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Words;
import dev.rehear.features.vectors.WordClasses;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A trained tagger. A key holds weights only for the tags that it met, so the size grows with the
 * examples and not with the words times the concepts. Immutable.
 */
public final class Tagger {
  /** A weight is stored as a byte, in steps of this size. */
  public static final float STEP = 1f / 32;

  /** Weights are added four at a time, as the lanes of a long: an entry's odd or even bytes. */
  private static final long LOW_BYTES = 0x00FF_00FF_00FF_00FFL;

  private static final long SIGNS = 0x0080_0080_0080_0080L;

  /** A sum's lanes start in the middle of their range, so that none borrows from the next. */
  private static final long MIDDLE = 0x8000_8000_8000_8000L;

  private final Tags tags;
  private final @Nullable WordClasses classes;
  private final KeyIndex keys;
  private final int[] firstEntries;
  private final int[] entryTags;

  /** Each entry's weights, the first in the highest byte. */
  private final long[] levels;

  /** How many longs a set of tags takes. */
  private final int setLength;

  /** For each key and each of those longs: the key's tags there, and the first one's entry. */
  private final long[] tagSets;

  /**
   * Takes the arrays over.
   *
   * @param firstEntries where each key's entries start, and after them where the last one's end
   * @param entryTags in rising order for each key
   * @param levels {@link SpanWeights#WIDTH} weights for each entry, in steps
   */
  public Tagger(
      Tags tags,
      @Nullable WordClasses classes,
      KeyIndex keys,
      int[] firstEntries,
      int[] entryTags,
      byte[] levels) {
    this.tags = tags;
    this.classes = classes;
    this.keys = keys;
    this.firstEntries = firstEntries;
    this.entryTags = entryTags;
    this.levels = new long[entryTags.length];
    ByteBuffer.wrap(levels).asLongBuffer().get(this.levels);
    setLength = tags.shared() / Long.SIZE + 1;
    tagSets = new long[2 * setLength * keys.size()];
    for (int key = 0; key < keys.size(); key++) {
      for (int entry = firstEntries[key + 1] - 1; entry >= firstEntries[key]; entry--) {
        int at = 2 * (key * setLength + entryTags[entry] / Long.SIZE);
        tagSets[at] |= 1L << entryTags[entry];
        tagSets[at + 1] = entry;
      }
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
    ByteBuffer bytes = ByteBuffer.allocate(levels.length * WIDTH);
    bytes.asLongBuffer().put(levels);
    out.writeBytes(bytes.array());
  }

  public Tags tags() {
    return tags;
  }

  /** The weights, with a workspace for one user. */
  SpanWeights newWeights() {
    return new Sums();
  }

  private final class Sums implements SpanWeights {
    /** Two longs for each tag, which are 0 between sums. */
    private final long[] sums = new long[2 * (tags.shared() + 1)];

    private final long[] chosenSet = new long[setLength];
    private final int[] rows = new int[Attributes.MOST];
    private int[] chosen = new int[0];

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
    public void choose(int[] wanted) {
      chosen = wanted;
      Arrays.fill(chosenSet, 0);
      chosenSet[setLength - 1] = 1L << tags.shared();
      for (int tag : wanted) {
        chosenSet[tag / Long.SIZE] |= 1L << tag;
      }
    }

    @Override
    public void sum(long[] wanted, int count, float[] cells, int block) {
      // With no branch between them, the look-ups wait for memory side by side.
      int found = 0;
      for (int k = 0; k < count; k++) {
        rows[found] = keys.indexOf(wanted[k]);
        found += ~rows[found] >>> 31;
      }
      for (int part = 0; part < setLength; part++) {
        for (int k = 0; k < found; k++) {
          add(rows[k], part);
        }
      }
      long evens = MIDDLE + take(2 * tags.shared());
      long odds = MIDDLE + take(2 * tags.shared() + 1);
      for (int slot = 0, at = block; slot < chosen.length; slot++, at += WIDTH) {
        unpack(evens + take(2 * chosen[slot]), cells, at);
        unpack(odds + take(2 * chosen[slot] + 1), cells, at + 1);
      }
    }

    private void add(int row, int part) {
      long held = tagSets[2 * (row * setLength + part)];
      int first = (int) tagSets[2 * (row * setLength + part) + 1];
      for (long rest = held & chosenSet[part]; rest != 0; rest &= rest - 1) {
        long entry = levels[first + Long.bitCount(held & (Long.lowestOneBit(rest) - 1))];
        int at = 2 * (part * Long.SIZE + Long.numberOfTrailingZeros(rest));
        sums[at] += widen(entry >>> Byte.SIZE);
        sums[at + 1] += widen(entry);
      }
    }

    private long take(int at) {
      long sum = sums[at];
      sums[at] = 0;
      return sum;
    }
  }

  /** Every second byte, with its sign, as a lane. */
  private static long widen(long bytes) {
    return ((bytes & LOW_BYTES) ^ SIGNS) - SIGNS;
  }

  private static void unpack(long sum, float[] cells, int at) {
    long signed = sum ^ MIDDLE;
    cells[at] = STEP * (short) (signed >>> (3 * Short.SIZE));
    cells[at + 2] = STEP * (short) (signed >>> (2 * Short.SIZE));
    cells[at + 4] = STEP * (short) (signed >>> Short.SIZE);
    cells[at + 6] = STEP * (short) signed;
  }
}
