package dev.rehear.features.lexicon;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.values.grammar.Grammar;

/** The grammar that reads the values of one type. */
public record TypeGrammar(int type, Grammar grammar) {
  static TypeGrammar read(ModelInput in, int types) {
    return new TypeGrammar(in.readInt(0, types - 1), Grammar.read(in));
  }

  void write(ModelOutput out) {
    out.writeInt(type);
    grammar.write(out);
  }
}
