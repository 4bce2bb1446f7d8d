package dev.rehear.training.open;

import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.open.Entries;
import dev.rehear.features.values.open.Keys;
import dev.rehear.features.values.open.Levels;
import dev.rehear.features.values.open.SpanScores;
import dev.rehear.features.values.open.SpanWeights;
import dev.rehear.features.values.open.Tags;
import dev.rehear.features.vectors.WordClasses;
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
import org.jspecify.annotations.Nullable;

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
  private final @Nullable WordClasses classes;
  private final float[] sums;
  private final SplittableRandom random;
  private final Long2ObjectMap<Row> rows = new Long2ObjectOpenHashMap<>();
  private final List<Row> used = new ArrayList<>();
  private final IntArrayList usedBlocks = new IntArrayList();
  private int[] wanted = new int[0];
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

    void addTo(float[] sums) {
      for (int entry = 0; entry < tags.length; entry++) {
        for (int i = 0; i < WIDTH; i++) {
          sums[tags[entry] * WIDTH + i] += cells[2 * WIDTH * entry + i];
        }
      }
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

  LearningWeights(Tags tags, @Nullable WordClasses classes, SplittableRandom random) {
    this.tags = tags;
    this.classes = classes;
    this.random = random;
    sums = new float[(tags.shared() + 1) * WIDTH];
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
  public int traits(Words words, int word) {
    return hidden.get(word) ? 0 : KNOWN | OPENS_PHRASE;
  }

  @Override
  public @Nullable WordClasses classes() {
    return classes;
  }

  @Override
  public boolean has(long key) {
    return rows.containsKey(key);
  }

  @Override
  public void choose(int[] chosen) {
    wanted = chosen;
  }

  @Override
  public void sum(long[] keys, int count, long[] cells, int block) {
    Arrays.fill(sums, 0);
    for (int k = 0; k < count; k++) {
      if (!Keys.isTelling(keys[k])) {
        allow(keys[k]);
      }
      Row row = rows.get(keys[k]);
      if (row != null && random.nextDouble() >= DROPOUT) {
        used.add(row);
        usedBlocks.add(block);
        row.addTo(sums);
      }
    }
    for (int slot = 0; slot < wanted.length; slot++) {
      for (int i = 0; i < WIDTH; i++) {
        float sum = sums[wanted[slot] * WIDTH + i] + sums[tags.shared() * WIDTH + i];
        Levels.set(cells, block + slot * WIDTH + i, sum * (1 / (1 - DROPOUT)));
      }
    }
  }

  /** Ends a step, moving the weights along the gradient of the scores that they were added to. */
  void step(SpanScores scores, float[] gradient, float rate) {
    for (int first = 0, limit = 0; first < used.size(); first = limit) {
      int block = usedBlocks.getInt(first);
      while (limit < used.size() && usedBlocks.getInt(limit) == block) {
        limit++;
      }
      List<Row> summed = used.subList(first, limit);
      float[] shared = new float[WIDTH];
      for (int slot = 0; slot < scores.slots(); slot++) {
        step(summed, scores.tag(slot), gradient, block + slot * WIDTH, rate);
        for (int i = 0; i < WIDTH; i++) {
          shared[i] += gradient[block + slot * WIDTH + i];
        }
      }
      step(summed, tags.shared(), shared, 0, rate);
    }
  }

  /** Rounds the weights to what the file can hold. */
  Entries toEntries() {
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
            int level = Math.round(row.cells[i] / Levels.STEP);
            levels.write(Math.max(-Byte.MAX_VALUE, Math.min(Byte.MAX_VALUE, level)));
          }
        }
      }
      if (row.kept || entryTags.size() > firstEntries.topInt()) {
        keys.add(key);
        firstEntries.add(entryTags.size());
      }
    }
    return new Entries(
        new KeyIndex(keys.toLongArray()),
        firstEntries.toIntArray(),
        entryTags.toIntArray(),
        levels.toByteArray());
  }

  private static void step(List<Row> rows, int tag, float[] gradient, int from, float rate) {
    if (reaches(gradient, from, NEGLIGIBLE)) {
      rows.forEach(row -> row.step(tag, gradient, from, rate));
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
