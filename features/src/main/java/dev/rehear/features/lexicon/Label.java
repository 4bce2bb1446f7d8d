package dev.rehear.features.lexicon;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * One thing that can be detected in a turn: a concept whose value is said, or a concept with a
 * fixed value. That is none, or one that is meant but not said, such as {@code dontcare}.
 *
 * @param concept the concept's name
 * @param type the type of the value that is said, or {@link #FIXED}
 * @param value the fixed value, or {@code ""}
 */
public record Label(String concept, int type, String value) {
  public static final int FIXED = -1;

  static Label read(ModelInput in, int types) {
    return new Label(in.readString(), in.readInt(FIXED, types - 1), in.readString());
  }

  void write(ModelOutput out) {
    out.writeString(concept);
    out.writeInt(type);
    out.writeString(value);
  }

  public boolean isSaid() {
    return type != FIXED;
  }
}
