package dev.rehear.features.turn;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.TextCell;
import dev.rehear.features.values.Value;

/** What the system said last, as a reusable frame that belongs to no model. */
public final class Prompt {
  /** A prompt that mentions more is a list being read out, and the rest tells nothing. */
  public static final int MOST_MENTIONS = 256;

  private static final int USUAL_MENTIONS = 8;

  private final TextCell goal = new TextCell();
  private TextCell[] names = TextCell.ensure(new TextCell[0], USUAL_MENTIONS);
  private TextCell[] values = TextCell.ensure(new TextCell[0], USUAL_MENTIONS);
  private long[] keys = new long[names.length];
  private int size;
  private int keyed;

  /** Replaces the prompt and its mentions; {@code ""} is no prompt. */
  public void set(CharSequence newGoal) {
    goal.set(newGoal);
    size = 0;
  }

  /** Mentions are kept as a frame keeps them, a sorted set, so that a log loses nothing. */
  public void mention(CharSequence name, CharSequence value) {
    int at = size;
    int order = 1;
    while (at > 0 && (order = compare(name, value, at - 1)) < 0) {
      at--;
    }
    if (order == 0 || size == MOST_MENTIONS) {
      return;
    }
    if (size == names.length) {
      names = TextCell.ensure(names, size + 1);
      values = TextCell.ensure(values, size + 1);
      keys = Capacity.ensure(keys, names.length);
    }
    TextCell spareName = names[size];
    TextCell spareValue = values[size];
    for (int i = size++; i > at; i--) {
      names[i] = names[i - 1];
      values[i] = values[i - 1];
    }
    spareName.set(name);
    spareValue.set(value);
    names[at] = spareName;
    values[at] = spareValue;
    keyed = 0;
  }

  private int compare(CharSequence name, CharSequence value, int mention) {
    int order = CharSequence.compare(name, names[mention].get());
    return order != 0 ? order : CharSequence.compare(value, values[mention].get());
  }

  public CharSequence goal() {
    return goal.get();
  }

  public int size() {
    return size;
  }

  public CharSequence name(int mention) {
    return names[mention].get();
  }

  /** The {@link Value#keyOf} a mention's value, which is 0 if it has none. */
  public long key(int mention) {
    // Most turns hold no value to compare with, so keys are made only when asked for.
    for (; keyed <= mention; keyed++) {
      keys[keyed] = Value.keyOf(values[keyed].get());
    }
    return keys[mention];
  }

  public CharSequence value(int mention) {
    return values[mention].get();
  }
}
