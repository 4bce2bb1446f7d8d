package dev.rehear.core.pipeline.doubts;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.KeyIndex;

/**
 * Words that are out of place wherever a goal's own examples lack them. Immutable.
 *
 * @param words the hashes of words that name one goal, and of the past forms of goals' words
 * @param presents for each past form the hash of its present, and 0 for the others
 * @param uses the {@link #use} of each of all those words by each goal whose examples have it
 */
@SuppressWarnings("ArrayRecordComponent")
public record Keywords(KeyIndex words, long[] presents, KeyIndex uses) {
  /** Finds no word out of place. */
  public static final Keywords NONE =
      new Keywords(new KeyIndex(new long[0]), new long[0], new KeyIndex(new long[0]));

  /** The doubts that a word can cast. */
  static final int DOUBTS = Doubt.FOREIGN.bit() | Doubt.REPORTED.bit();

  public static long use(int goal, long word) {
    return Hashes.pair(word, goal);
  }

  static Keywords read(ModelInput in) {
    Keywords keywords = new Keywords(KeyIndex.read(in), in.readLongs(), KeyIndex.read(in));
    ModelInput.check(keywords.presents.length == keywords.words.size(), "a keyword lacks its form");
    return keywords;
  }

  void write(ModelOutput out) {
    words.write(out);
    out.writeLongs(presents);
    uses.write(out);
  }

  boolean isEmpty() {
    return words.size() == 0;
  }

  /** The bit of the doubt that a word casts on a goal, or 0. */
  int doubt(int goal, long word) {
    int index = words.indexOf(word);
    if (index < 0 || isUsed(goal, word)) {
      return 0;
    }
    if (presents[index] == 0) {
      return Doubt.FOREIGN.bit();
    }
    return isUsed(goal, presents[index]) ? Doubt.REPORTED.bit() : 0;
  }

  private boolean isUsed(int goal, long word) {
    return uses.indexOf(use(goal, word)) >= 0;
  }
}
