package dev.rehear.features.values.near;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.List;

/**
 * One thing that a word, or two, can mean when a caller spells.
 *
 * @param heard the word or words
 * @param role what they do
 * @param symbols what they stand for; of a {@link Role#REPEAT}, only the length counts
 * @param cost in the units of {@link EditCosts}
 */
public record SpellingWord(String heard, Role role, String symbols, int cost) {
  /** The most symbols that one entry stands for. */
  public static final int LONGEST = 8;

  /** Model files number the roles in this order. */
  private static final List<Role> ROLES = List.of(Role.SYMBOLS, Role.REPEAT, Role.LINK);

  /** What a word does in a spelling. */
  public enum Role {
    /** Stands for its symbols, if any: "bravo", "why", "twenty", "capital". */
    SYMBOLS,
    /** Repeats the symbol after it: "double". */
    REPEAT,
    /** Joins a letter to a word that starts with it: the "for" of "T for Tommy". */
    LINK
  }

  void write(ModelOutput out) {
    out.writeString(heard);
    out.writeInt(ROLES.indexOf(role));
    out.writeString(symbols);
    out.writeInt(cost);
  }

  static SpellingWord read(ModelInput in) {
    String heard = in.readString();
    Role role = ROLES.get(in.readInt(0, ROLES.size() - 1));
    String symbols = in.readString();
    ModelInput.check(symbols.length() <= LONGEST, "a spelling word stands for too much");
    return new SpellingWord(heard, role, symbols, in.readInt(0, Byte.MAX_VALUE));
  }
}
