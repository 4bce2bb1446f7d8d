package dev.rehear.features.values.spoken;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;

/**
 * The words that the language or the domain's callers use for other things than names and codes.
 * Such a word is seldom a first name, or letters that were run together.
 *
 * @param hashes of the words
 */
public record OrdinaryWords(KeyIndex hashes) {
  public static final OrdinaryWords NONE = new OrdinaryWords(new KeyIndex(new long[0]));

  public static OrdinaryWords read(ModelInput in) {
    return new OrdinaryWords(KeyIndex.read(in));
  }

  public void write(ModelOutput out) {
    hashes.write(out);
  }

  public boolean has(long word) {
    return hashes.indexOf(word) >= 0;
  }
}
