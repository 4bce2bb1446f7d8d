package dev.rehear.core.papers.goals.concepts;

import dev.rehear.core.papers.tagger.Units;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * Concepts that only mark a goal, such as one for "cancel" and "call off". The paper's corpus has
 * such concepts annotated; references here do not, so they are classes of words that training
 * found. The goal network sees them, and results do not.
 *
 * @param ofToken each token's marker, or {@link #NONE}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Markers(int size, int[] ofToken) {
  public static final int NONE = -1;

  /** The most that a model may have. */
  public static final int MOST = 512;

  static Markers read(ModelInput in, int tokens) {
    int size = in.readInt(0, MOST);
    int[] ofToken = in.readInts(NONE, size - 1);
    ModelInput.check(ofToken.length == tokens, "the markers do not fit the words");
    return new Markers(size, ofToken);
  }

  /** The concept that a token with a tag stands for, or {@link #NONE}. Labels come first. */
  public int concept(int token, int tag, int labels) {
    if (tag != Units.UNTAGGED) {
      return Units.labelOf(tag);
    }
    return ofToken[token] == NONE ? NONE : labels + ofToken[token];
  }

  void write(ModelOutput out) {
    out.writeInt(size);
    out.writeInts(ofToken);
  }
}
