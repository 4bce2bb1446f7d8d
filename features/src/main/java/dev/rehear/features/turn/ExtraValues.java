package dev.rehear.features.turn;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.near.NearIndex;
import java.util.List;

/**
 * Values added to a type at run time, compiled for any model. Only a model knows how it splits text
 * and whether the type may be spelled, so every index is ready.
 */
public record ExtraValues(String type, List<String> values, Indexes bySpaces, Indexes byScripts) {
  /** The values as one tokenizer splits them. */
  public record Indexes(Phrases phrases, NearIndex spoken, NearIndex spelled) {
    static Indexes of(Tokenizer tokenizer, List<String> values, NearIndex spoken) {
      return new Indexes(
          new Phrases(tokenizer, values, values.stream().map(text -> new Value(-1, text)).toList()),
          spoken,
          spoken.spelledOut(tokenizer, values));
    }
  }

  /** Compiles the values. */
  public static ExtraValues of(String type, List<String> given) {
    List<String> values = List.copyOf(given);
    NearIndex spoken = NearIndex.of(Tokenizer.SCRIPTS, values, values, false);
    Indexes byScripts = Indexes.of(Tokenizer.SCRIPTS, values, spoken);
    Indexes bySpaces =
        values.stream().allMatch(Tokenizer::splitsAlikeInAll)
            ? byScripts
            : Indexes.of(Tokenizer.SPACES, values, spoken.reread(Tokenizer.SPACES, values));
    return new ExtraValues(type, values, bySpaces, byScripts);
  }

  /** The indexes for a model's tokenizer. */
  public Indexes indexes(Tokenizer tokenizer) {
    return switch (tokenizer) {
      case SPACES -> bySpaces;
      case SCRIPTS -> byScripts;
    };
  }
}
