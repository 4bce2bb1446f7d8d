package dev.rehear.features.values.open;

import static dev.rehear.features.values.open.SpanWeights.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.text.KeyIndex;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The packed sums, against adding each weight by itself. */
class TaggerTest {
  private static final int KEYS = Attributes.MOST - 1;

  @Property(tries = 100, seed = "1")
  void aTagsSumIsItsOwnWeightsAndTheSharedOnes(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 200) int tagCount) {
    Random random = new Random(seed);
    int[] chosen = some(tagCount, random);
    Tags tags = new Tags(Collections.nCopies(tagCount, new int[0]), List.of(chosen));
    IntArrayList entryTags = new IntArrayList();
    int[] firstEntries = new int[KEYS + 1];
    for (int key = 0; key < KEYS; key++) {
      entryTags.addElements(entryTags.size(), some(tags.shared() + 1, random));
      firstEntries[key + 1] = entryTags.size();
    }
    byte[] levels = new byte[WIDTH * entryTags.size()];
    random.nextBytes(levels);
    long[] keys = random.longs(KEYS + 1).toArray();
    keys[0] = Keys.word(seed);
    KeyIndex allButOne = new KeyIndex(LongStream.of(keys).limit(KEYS).toArray());
    Entries entries = new Entries(allButOne, firstEntries, entryTags.toIntArray(), levels);
    // The first key is a word's, which brings the next few with it.
    int[] letterKeys = IntStream.rangeClosed(1, random.nextInt(KEYS)).toArray();
    KnownWords known = new KnownWords(new KeyIndex(new long[] {seed}), List.of(letterKeys));
    SpanWeights weights = new Tagger(tags, null, entries, known).newWeights();
    long[] asked = Arrays.copyOfRange(keys, letterKeys.length, keys.length);
    asked[0] = keys[0];
    int[] expected = new int[WIDTH * chosen.length];
    for (int cell = 0; cell < expected.length; cell++) {
      for (int entry = 0; entry < entryTags.size(); entry++) {
        int tag = entryTags.getInt(entry);
        if (tag == chosen[cell / WIDTH] || tag == tags.shared()) {
          expected[cell] += levels[entry * WIDTH + cell % WIDTH];
        }
      }
    }

    long[] cells = new long[expected.length / Levels.LANES];
    weights.choose(chosen);
    weights.sum(asked, 1, cells, 0);
    weights.sum(asked, asked.length, cells, 0);

    assertThat(IntStream.range(0, expected.length).map(cell -> Levels.get(cells, cell)).toArray())
        .isEqualTo(expected);
  }

  /** Few enough for a sparse row, or many. */
  private static int[] some(int limit, Random random) {
    double share = random.nextDouble() * random.nextDouble();
    return IntStream.range(0, limit).filter(tag -> random.nextDouble() < share).toArray();
  }
}
