package dev.rehear.features.values.open;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;
import java.util.List;

/**
 * The words that a tagger tells apart, commonest first. Immutable.
 *
 * @param letterKeys for the first of them, the numbers of their {@link LetterKeys}. Those weights
 *     are added up as the model loads, which spares most words most of their look-ups.
 */
public record KnownWords(KeyIndex hashes, List<int[]> letterKeys) {
  /** Bounds the summed words times the tags: speed against memory. */
  private static final int MOST_SUMS = 1 << 15;

  /** How many words may have their letters' keys listed. */
  public static int mostSummed(Tags tags) {
    return MOST_SUMS / (tags.size() + 1);
  }

  static KnownWords read(ModelInput in, Tags tags, KeyIndex keys) {
    KeyIndex hashes = KeyIndex.read(in);
    List<int[]> letterKeys = in.readList(i -> i.readInts(0, keys.size() - 1));
    ModelInput.check(
        letterKeys.size() <= Math.min(hashes.size(), mostSummed(tags))
            && letterKeys.stream().allMatch(some -> some.length <= Attributes.MOST),
        "a tagger sums too many keys");
    return new KnownWords(hashes, letterKeys);
  }

  void write(ModelOutput out) {
    hashes.write(out);
    out.writeList(letterKeys, (some, o) -> o.writeInts(some));
  }
}
