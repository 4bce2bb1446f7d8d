package dev.rehear.features.turn;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.near.NearIndex;
import java.util.List;

/**
 * Values added to a type at run time, compiled for any model. Only a model knows whether the type
 * may be spelled, so both indexes are ready.
 */
public record ExtraValues(
    String type, List<String> values, Phrases phrases, NearIndex spoken, NearIndex spelled) {
  /** Compiles the values. */
  public static ExtraValues of(String type, List<String> values) {
    return new ExtraValues(
        type,
        List.copyOf(values),
        new Phrases(
            Tokenizer.CURRENT, values, values.stream().map(value -> new Value(-1, value)).toList()),
        NearIndex.of(Tokenizer.CURRENT, values, values, false),
        NearIndex.of(Tokenizer.CURRENT, values, values, true));
  }
}
