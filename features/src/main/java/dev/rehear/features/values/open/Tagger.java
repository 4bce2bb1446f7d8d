package dev.rehear.features.values.open;

import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Words;

/**
 * A trained tagger. A key holds weights only for the tags that it met, so the size grows with the
 * examples and not with the words times the concepts. Immutable.
 */
public final class Tagger implements SpanWeights {
  /** A weight is stored as a byte, in steps of this size. */
  public static final float STEP = 1f / 32;

  private final Tags tags;
  private final KeyIndex keys;
  private final int[] firstEntries;
  private final int[] entryTags;
  private final byte[] levels;
  private final float[] weights;

  /**
   * Takes the arrays over.
   *
   * @param firstEntries where each key's entries start, and after them where the last one's end
   * @param levels {@link #WIDTH} weights for each entry, in steps
   */
  public Tagger(Tags tags, KeyIndex keys, int[] firstEntries, int[] entryTags, byte[] levels) {
    this.tags = tags;
    this.keys = keys;
    this.firstEntries = firstEntries;
    this.entryTags = entryTags;
    this.levels = levels;
    weights = new float[levels.length];
    for (int i = 0; i < levels.length; i++) {
      weights[i] = levels[i] * STEP;
    }
  }

  public static Tagger read(ModelInput in, Schema schema) {
    Tags tags = Tags.read(in, schema);
    KeyIndex keys = KeyIndex.read(in);
    int[] entryTags = in.readInts(0, tags.shared());
    int[] firstEntries = in.readOffsets(keys.size(), entryTags.length);
    byte[] levels = in.readBytes();
    ModelInput.check(levels.length == (long) WIDTH * entryTags.length, "a tag lacks its weights");
    return new Tagger(tags, keys, firstEntries, entryTags, levels);
  }

  public void write(ModelOutput out) {
    tags.write(out);
    keys.write(out);
    out.writeInts(entryTags);
    out.writeInts(firstEntries);
    out.writeBytes(levels);
  }

  public Tags tags() {
    return tags;
  }

  @Override
  public boolean knows(Words words, int word) {
    return has(Keys.word(words.hash(word)));
  }

  @Override
  public boolean has(long key) {
    return keys.indexOf(key) >= 0;
  }

  @Override
  public void add(long[] chosen, int count, int[] offsets, float[] cells, int block) {
    for (int k = 0; k < count; k++) {
      int row = keys.indexOf(chosen[k]);
      if (row >= 0) {
        addRow(row, offsets, cells, block);
      }
    }
  }

  private void addRow(int row, int[] offsets, float[] cells, int block) {
    for (int entry = firstEntries[row]; entry < firstEntries[row + 1]; entry++) {
      int offset = offsets[entryTags[entry]];
      if (offset >= 0) {
        for (int i = 0; i < WIDTH; i++) {
          cells[block + offset + i] += weights[entry * WIDTH + i];
        }
      }
    }
  }
}
