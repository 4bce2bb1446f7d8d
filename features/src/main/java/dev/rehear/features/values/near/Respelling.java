package dev.rehear.features.values.near;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * Letters within a word that sound like others, as the "tia" of "martial" does like "sha".
 *
 * @param heard the letters that the recognizer wrote, {@link #SHORTEST} or more
 * @param meant the letters that a value may have in their place
 * @param cost in the units of {@link EditCosts}
 */
public record Respelling(String heard, String meant, int cost) {
  /** The fewest letters that are respelled. Single ones are left to {@link EditCosts}. */
  public static final int SHORTEST = 2;

  private static final int LONGEST = 8;

  boolean appliesAt(char[] chars, int at, int end) {
    int same = 0;
    while (same < heard.length() && at + same < end && chars[at + same] == heard.charAt(same)) {
      same++;
    }
    return same == heard.length();
  }

  void write(ModelOutput out) {
    out.writeString(heard);
    out.writeString(meant);
    out.writeInt(cost);
  }

  static Respelling read(ModelInput in) {
    String heard = in.readString();
    String meant = in.readString();
    ModelInput.check(
        heard.length() >= SHORTEST && meant.length() <= LONGEST,
        "a respelling has the wrong length");
    return new Respelling(heard, meant, in.readInt(0, Byte.MAX_VALUE));
  }
}
