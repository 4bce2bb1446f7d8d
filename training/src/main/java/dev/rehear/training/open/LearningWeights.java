package dev.rehear.training.open;

import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.open.Keys;
import dev.rehear.features.values.open.SpanScores;
import dev.rehear.features.values.open.SpanWeights;
import dev.rehear.features.values.open.Tagger;
import dev.rehear.features.values.open.Tags;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A tagger's weights while AdaGrad trains them. They note which keys went into which block of the
 * scores, so that the scores' gradient can be passed back.
 */
final class LearningWeights implements SpanWeights {
  /** The share of keys that a step leaves out. More leans on many cues, and learns more slowly. */
  private static final float DROPOUT = 0.15f;

  /** Damps a weight's first steps. More keeps rare keys' weights smaller. */
  private static final float DAMPING = 0.1f;

  /** A smaller gradient is ignored: precision against time and size. */
  private static final float NEGLIGIBLE = 0.004f;

  /**
   * A tag whose weights under a key are all smaller is dropped: accuracy against speed and size.
   */
  private static final float SMALLEST = 0.05f;

  private final Tags tags;
  private final SplittableRandom random;
  private final Long2ObjectMap<Row> rows = new Long2ObjectOpenHashMap<>();
  private final List<Row> used = new ArrayList<>();
  private final IntArrayList usedBlocks = new IntArrayList();
  private BitSet hidden = new BitSet();

  /** One key's entries. Each has a tag's weights, and after them their squared gradients. */
  private static final class Row {
    private int[] tags = new int[0];
    private float[] cells = new float[0];
    private boolean kept;

    /** Where a tag's entry starts, which is added if it is new. */
    int entry(int tag) {
      int entry = 0;
      while (entry < tags.length && tags[entry] != tag) {
        entry++;
      }
      if (entry == tags.length) {
        tags = Arrays.copyOf(tags, entry + 1);
        cells = Arrays.copyOf(cells, 2 * WIDTH * tags.length);
        tags[entry] = tag;
      }
      return 2 * WIDTH * entry;
    }

    void step(int tag, float[] gradient, int from, float rate) {
      int at = entry(tag);
      for (int i = 0; i < WIDTH; i++) {
        float slope = gradient[from + i];
        if (Math.abs(slope) > NEGLIGIBLE) {
          cells[at + WIDTH + i] += slope * slope;
          cells[at + i] += rate * slope / (float) Math.sqrt(cells[at + WIDTH + i] + DAMPING);
        }
      }
    }
  }

  LearningWeights(Tags tags, SplittableRandom random) {
    this.tags = tags;
    this.random = random;
  }

  /** Lets a {@linkplain Keys#isTelling telling} key have weights. */
  void allow(long key) {
    rows.computeIfAbsent(key, absent -> new Row());
  }

  /** The same for a key whose being there says something, even with no weights. */
  void keep(long key) {
    rows.computeIfAbsent(key, absent -> new Row()).kept = true;
  }

  /** Starts a step, in which some words pass for unknown ones. */
  void begin(BitSet hiddenWords) {
    hidden = hiddenWords;
    used.clear();
    usedBlocks.clear();
  }

  @Override
  public boolean knows(Words words, int word) {
    return !hidden.get(word);
  }

  @Override
  public boolean has(long key) {
    return rows.containsKey(key);
  }

  @Override
  public void add(long[] keys, int count, int[] offsets, float[] cells, int block) {
    for (int k = 0; k < count; k++) {
      if (!Keys.isTelling(keys[k])) {
        allow(keys[k]);
      }
      Row row = rows.get(keys[k]);
      if (row != null && random.nextDouble() >= DROPOUT) {
        used.add(row);
        usedBlocks.add(block);
        add(row, offsets, cells, block);
      }
    }
  }

  /** Ends a step, moving the weights along the gradient of the scores that they were added to. */
  void step(SpanScores scores, float[] gradient, float rate) {
    int slots = scores.slots();
    for (int first = 0, limit = 0; first < used.size(); first = limit) {
      int block = usedBlocks.getInt(first);
      while (limit < used.size() && usedBlocks.getInt(limit) == block) {
        limit++;
      }
      for (int cell = 0; cell < slots * WIDTH; cell++) {
        gradient[block + slots * WIDTH + cell % WIDTH] += gradient[block + cell];
      }
      for (int slot = 0; slot <= slots; slot++) {
        int from = block + slot * WIDTH;
        if (reaches(gradient, from, NEGLIGIBLE)) {
          int tag = slot < slots ? scores.tag(slot) : tags.shared();
          for (int i = first; i < limit; i++) {
            used.get(i).step(tag, gradient, from, rate);
          }
        }
      }
    }
  }

  /** Rounds the weights to what the file can hold. */
  Tagger toTagger() {
    LongArrayList keys = new LongArrayList();
    IntArrayList firstEntries = IntArrayList.of(0);
    IntArrayList entryTags = new IntArrayList();
    ByteArrayOutputStream levels = new ByteArrayOutputStream();
    for (long key : rows.keySet().longStream().sorted().toArray()) {
      Row row = rows.get(key);
      for (int tag : Arrays.stream(row.tags).sorted().toArray()) {
        int at = row.entry(tag);
        if (reaches(row.cells, at, SMALLEST)) {
          entryTags.add(tag);
          for (int i = at; i < at + WIDTH; i++) {
            int level = Math.round(row.cells[i] / Tagger.STEP);
            levels.write(Math.max(-Byte.MAX_VALUE, Math.min(Byte.MAX_VALUE, level)));
          }
        }
      }
      if (row.kept || entryTags.size() > firstEntries.topInt()) {
        keys.add(key);
        firstEntries.add(entryTags.size());
      }
    }
    return new Tagger(
        tags,
        new KeyIndex(keys.toLongArray()),
        firstEntries.toIntArray(),
        entryTags.toIntArray(),
        levels.toByteArray());
  }

  private static void add(Row row, int[] offsets, float[] cells, int block) {
    for (int entry = 0; entry < row.tags.length; entry++) {
      int offset = offsets[row.tags[entry]];
      for (int i = 0; offset >= 0 && i < WIDTH; i++) {
        cells[block + offset + i] += row.cells[2 * WIDTH * entry + i] * (1 / (1 - DROPOUT));
      }
    }
  }

  private static boolean reaches(float[] cells, int from, float magnitude) {
    for (int i = from; i < from + WIDTH; i++) {
      if (Math.abs(cells[i]) > magnitude) {
        return true;
      }
    }
    return false;
  }
}
