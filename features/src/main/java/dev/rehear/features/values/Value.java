package dev.rehear.features.values;

import dev.rehear.features.text.Hashes;

/**
 * A listed value.
 *
 * @param type the number of its type, or -1 in a list that belongs to no model
 * @param text as a result spells it
 * @param key the {@link #keyOf} its text
 */
public record Value(int type, String text, long key) {
  public Value(int type, String text) {
    this(type, text, keyOf(text));
  }

  /** Stands for a value's text in any case, in prompts and results alike, under any model. */
  public static long keyOf(CharSequence text) {
    long hash = 0;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash + Character.toLowerCase(text.charAt(i))) * 0x100000001B3L;
    }
    return Hashes.mix(hash);
  }

  /** Stands for a value of one type. */
  public static long keyOf(int type, long key) {
    return key + type;
  }
}
