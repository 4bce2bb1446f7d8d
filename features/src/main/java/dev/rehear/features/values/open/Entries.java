package dev.rehear.features.values.open;

import static dev.rehear.features.values.open.SpanWeights.WIDTH;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;

/**
 * A tagger's weights as they are stored. A key has an entry only for each tag that it met, so the
 * size grows with the examples and not with the words times the concepts. Immutable.
 *
 * @param firsts where each key's entries start, and after them where the last one's end
 * @param tags each entry's tag
 * @param levels {@link SpanWeights#WIDTH} weights for each entry, in {@linkplain Levels#STEP steps}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Entries(KeyIndex keys, int[] firsts, int[] tags, byte[] levels) {
  static Entries read(ModelInput in, Tags all) {
    KeyIndex keys = KeyIndex.read(in);
    int[] tags = in.readInts(0, all.shared());
    int[] firsts = in.readOffsets(keys.size(), tags.length);
    byte[] levels = in.readBytes();
    ModelInput.check(levels.length == (long) WIDTH * tags.length, "a tag lacks its weights");
    return new Entries(keys, firsts, tags, levels);
  }

  void write(ModelOutput out) {
    keys.write(out);
    out.writeInts(tags);
    out.writeInts(firsts);
    out.writeBytes(levels);
  }

  int count(int key) {
    return firsts[key + 1] - firsts[key];
  }

  /** Adds an entry's weights to the {@link SpanWeights#LONGS} longs from a place on. */
  void addTo(long[] sums, int at, int entry) {
    for (int cell = 0; cell < WIDTH; cell++) {
      sums[at + Levels.longOf(cell)] += Levels.inLane(levels[entry * WIDTH + cell], cell);
    }
  }
}
