package dev.rehear.features.vectors;

import dev.rehear.features.ngrams.NgramIndex;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;

/**
 * Numbers the inputs of a {@link SubwordBag}: the n-grams, then the word pieces, then the runs.
 *
 * @param runs the keys that {@link LetterRuns} gave in training
 * @param hasMarks whether any of those is of accents or reaches across tokens, so that known words
 *     need a look too
 */
public record SubwordIndex(NgramIndex ngrams, WordPieces pieces, KeyIndex runs, boolean hasMarks) {
  public static SubwordIndex read(ModelInput in, NgramIndex ngrams) {
    return new SubwordIndex(ngrams, WordPieces.read(in), KeyIndex.read(in), in.readBoolean());
  }

  public void write(ModelOutput out) {
    pieces.write(out);
    runs.write(out);
    out.writeBoolean(hasMarks);
  }

  public int firstPiece() {
    return ngrams.size();
  }

  public int firstRun() {
    return firstPiece() + pieces.size();
  }

  public int size() {
    return firstRun() + runs.size();
  }

  /** The number of the run with this key, or -1. */
  public int run(long key) {
    int run = runs.indexOf(key);
    return run < 0 ? -1 : firstRun() + run;
  }
}
