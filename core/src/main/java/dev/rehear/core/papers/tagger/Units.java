package dev.rehear.core.papers.tagger;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.Arrays;

/**
 * Numbers the pairs of a token and a tag that it may take. A token's units are consecutive, and the
 * first of them has the tag {@link #UNTAGGED}. Immutable.
 */
public final class Units {
  /** The tag of a word that belongs to no concept. */
  public static final int UNTAGGED = 0;

  /** The most tags that one token may take, which bounds the tagger's work for a word. */
  public static final int MOST_TAGS = 32;

  private final int[] starts;
  private final int[] tags;

  private Units(int[] starts, int[] tags) {
    this.starts = starts;
    this.tags = tags;
  }

  /** Takes each token's tags, starting with {@link #UNTAGGED}. */
  public static Units of(int[][] tagsOfToken) {
    int[] starts = new int[tagsOfToken.length + 1];
    for (int token = 0; token < tagsOfToken.length; token++) {
      starts[token + 1] = starts[token] + tagsOfToken[token].length;
    }
    return new Units(starts, Arrays.stream(tagsOfToken).flatMapToInt(Arrays::stream).toArray());
  }

  /** The label that a tag other than {@link #UNTAGGED} stands for. */
  public static int labelOf(int tag) {
    return tag - 1;
  }

  /** The inverse of {@link #labelOf}. */
  public static int tagOf(int label) {
    return label + 1;
  }

  static Units read(ModelInput in, int tokens, int tagCount) {
    int[] tags = in.readInts(0, tagCount - 1);
    int[] starts = in.readOffsets(tokens, tags.length);
    for (int token = 0; token < tokens; token++) {
      int count = starts[token + 1] - starts[token];
      ModelInput.check(count >= 1 && count <= MOST_TAGS, "a word has too few or too many tags");
    }
    return new Units(starts, tags);
  }

  void write(ModelOutput out) {
    out.writeInts(tags);
    out.writeInts(starts);
  }

  public int size() {
    return tags.length;
  }

  public int first(int token) {
    return starts[token];
  }

  /** One past a token's last unit. */
  public int limit(int token) {
    return starts[token + 1];
  }

  public int tag(int unit) {
    return tags[unit];
  }

  /** The unit of a token with a tag; the untagged one if it may not take that tag. */
  public int find(int token, int tag) {
    int unit = limit(token) - 1;
    while (unit > first(token) && tags[unit] != tag) {
      unit--;
    }
    return unit;
  }
}
