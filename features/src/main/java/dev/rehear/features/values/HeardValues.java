package dev.rehear.features.values;

import dev.rehear.features.text.Capacity;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The distinct values of one turn, and each place where a hypothesis says one outright. */
public final class HeardValues {
  /** The most that one turn can have. */
  public static final int CAPACITY = 128;

  /** The most that are said outright, which leaves room for those that are only come near. */
  private static final int MOST_SAID = 96;

  private static final int FIELDS = 4;

  private final HeardValue[] values = new HeardValue[CAPACITY];
  private final long[] keys = new long[CAPACITY];
  private int size;
  private int[] mentions = new int[0];
  private int mentionCount;

  public HeardValues() {
    Arrays.setAll(values, HeardValue::new);
  }

  public void clear() {
    size = 0;
    mentionCount = 0;
  }

  public int size() {
    return size;
  }

  public HeardValue get(int index) {
    return values[index];
  }

  /** The entry for a value, which is added if it is new; null if there is no room. */
  public @Nullable HeardValue intern(int type, long key, CharSequence text) {
    long typedKey = Value.keyOf(type, key);
    for (int i = 0; i < size; i++) {
      if (keys[i] == typedKey) {
        return values[i];
      }
    }
    if (size == CAPACITY) {
      return null;
    }
    keys[size] = typedKey;
    values[size].reset(type, key, text);
    return values[size++];
  }

  /**
   * The same for a value that a hypothesis of this weight says outright. If there is no room, it
   * takes the place of one that is much less likely.
   */
  public @Nullable HeardValue internSaid(int type, long key, CharSequence text, float weight) {
    if (size < MOST_SAID) {
      return intern(type, key, text);
    }
    long typedKey = Value.keyOf(type, key);
    int weakest = 0;
    for (int i = 0; i < size; i++) {
      if (keys[i] == typedKey) {
        return values[i];
      }
      weakest = values[i].mass() < values[weakest].mass() ? i : weakest;
    }
    // The margin bounds how often a place can change hands.
    if (weight <= 2 * values[weakest].mass()) {
      return null;
    }
    forgetMentions(weakest);
    keys[weakest] = typedKey;
    values[weakest].reset(type, key, text);
    return values[weakest];
  }

  /** Whether some words lie within those that say a value or come near it. */
  public boolean covers(HeardValue value, int from, int to) {
    boolean covers = value.from() <= from && to <= value.to();
    for (int m = 0; m < mentionCount && !covers; m++) {
      covers =
          mentions[FIELDS * m] == value.index() && mentionFrom(m) <= from && to <= mentionTo(m);
    }
    return covers;
  }

  private void forgetMentions(int index) {
    int kept = 0;
    for (int m = 0; m < mentionCount; m++) {
      if (mentions[FIELDS * m] != index) {
        System.arraycopy(mentions, FIELDS * m, mentions, FIELDS * kept++, FIELDS);
      }
    }
    mentionCount = kept;
  }

  /** Notes that some words of a hypothesis, which has the given weight, say the value. */
  public void mention(
      HeardValue value, int hypothesis, float weight, int from, int to, float distance) {
    value.hear(hypothesis, weight, from, to, distance);
    int at = FIELDS * mentionCount++;
    if (at + FIELDS > mentions.length) {
      mentions = Capacity.ensure(mentions, at + FIELDS);
    }
    mentions[at] = value.index();
    mentions[at + 1] = hypothesis;
    mentions[at + 2] = from;
    mentions[at + 3] = to;
  }

  /** The number of mentions. They come in order of position for each source of values in turn. */
  public int mentions() {
    return mentionCount;
  }

  public HeardValue mentionValue(int mention) {
    return values[mentions[FIELDS * mention]];
  }

  public int mentionHypothesis(int mention) {
    return mentions[FIELDS * mention + 1];
  }

  public int mentionFrom(int mention) {
    return mentions[FIELDS * mention + 2];
  }

  public int mentionTo(int mention) {
    return mentions[FIELDS * mention + 3];
  }
}
