package dev.rehear.features.lexicon;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.values.pattern.CodePattern;

/** The pattern that the values of one type fit. */
public record TypePattern(int type, CodePattern pattern) {
  static TypePattern read(ModelInput in, int types) {
    return new TypePattern(in.readInt(0, types - 1), CodePattern.read(in));
  }

  void write(ModelOutput out) {
    out.writeInt(type);
    pattern.write(out);
  }
}
