package dev.rehear.features.values.open;

import static dev.rehear.features.values.open.SpanWeights.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.text.KeyIndex;
import it.unimi.dsi.fastutil.ints.IntArrayList;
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
    KeyIndex allButOne = new KeyIndex(LongStream.of(keys).limit(KEYS).toArray());
    SpanWeights weights =
        new Tagger(tags, null, allButOne, firstEntries, entryTags.toIntArray(), levels)
            .newWeights();
    float[] expected = new float[WIDTH * chosen.length];
    for (int cell = 0; cell < expected.length; cell++) {
      for (int entry = 0; entry < entryTags.size(); entry++) {
        int tag = entryTags.getInt(entry);
        if (tag == chosen[cell / WIDTH] || tag == tags.shared()) {
          expected[cell] += Tagger.STEP * levels[entry * WIDTH + cell % WIDTH];
        }
      }
    }

    float[] cells = new float[expected.length];
    weights.choose(chosen);
    weights.sum(keys, 1, cells, 0);
    weights.sum(keys, keys.length, cells, 0);

    assertThat(cells).isEqualTo(expected);
  }

  private static int[] some(int limit, Random random) {
    return IntStream.range(0, limit).filter(tag -> random.nextBoolean()).toArray();
  }
}
