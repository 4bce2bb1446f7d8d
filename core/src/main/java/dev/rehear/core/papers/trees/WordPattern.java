package dev.rehear.core.papers.trees;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.stream.IntStream;

/**
 * A pattern of tokens and gaps that a whole sentence may match. A gap stands for one or more
 * tokens. Immutable.
 *
 * <p>Matching keeps a set of states in a {@code long}: bit {@code i} says that the first {@code i}
 * parts match the tokens so far.
 */
public final class WordPattern {
  public static final int GAP = -1;

  /** The most tokens and gaps in one pattern. */
  public static final int MOST_PARTS = Long.SIZE - 1;

  /** The states before any token. */
  public static final long START = 1;

  /** Matches every sentence that has a token. */
  public static final WordPattern ANYTHING = new WordPattern(GAP);

  private final int[] parts;
  private final long gaps;
  private final long signature;

  /** Takes the array over. */
  public WordPattern(int... parts) {
    this.parts = parts;
    long gapBits = 0;
    long tokenBits = 0;
    for (int i = 0; i < parts.length; i++) {
      gapBits |= parts[i] == GAP ? 1L << i : 0;
      tokenBits |= parts[i] == GAP ? 0 : 1L << parts[i];
    }
    gaps = gapBits;
    signature = tokenBits;
  }

  static WordPattern read(ModelInput in) {
    int[] parts = in.readInts(GAP, Integer.MAX_VALUE);
    ModelInput.check(parts.length <= MOST_PARTS, "a word pattern is too long");
    return new WordPattern(parts);
  }

  void write(ModelOutput out) {
    out.writeInts(parts);
  }

  /** One bit for each token modulo 64, which rules most patterns out without matching them. */
  public static long signature(int[] tokens, int length) {
    long signature = 0;
    for (int i = 0; i < length; i++) {
      signature |= 1L << tokens[i];
    }
    return signature;
  }

  /** Whether the first tokens, which have the given {@link #signature}, match. */
  public boolean matches(int[] tokens, int length, long theirSignature) {
    if ((signature & ~theirSignature) != 0) {
      return false;
    }
    long states = START;
    for (int i = 0; i < length && states != 0; i++) {
      states = step(states, tokens[i]);
    }
    return (states >>> parts.length & 1) != 0;
  }

  /** The states after one more token. */
  public long step(long states, int token) {
    long fitting = gaps;
    for (int i = 0; i < parts.length; i++) {
      fitting |= parts[i] == token ? 1L << i : 0;
    }
    return ((states & fitting) << 1) | (states & (gaps << 1));
  }

  public int size() {
    return parts.length;
  }

  public boolean isGap(int part) {
    return parts[part] == GAP;
  }

  public WordPattern reversed() {
    return new WordPattern(IntStream.range(0, size()).map(i -> parts[size() - 1 - i]).toArray());
  }

  /** The pattern with a token in place of a gap, and new gaps on either side of it as asked. */
  public WordPattern expand(int gap, boolean gapBefore, int token, boolean gapAfter) {
    IntStream.Builder expanded = IntStream.builder();
    for (int i = 0; i < size(); i++) {
      if (i == gap && gapBefore) {
        expanded.add(GAP);
      }
      expanded.add(i == gap ? token : parts[i]);
      if (i == gap && gapAfter) {
        expanded.add(GAP);
      }
    }
    return new WordPattern(expanded.build().toArray());
  }
}
