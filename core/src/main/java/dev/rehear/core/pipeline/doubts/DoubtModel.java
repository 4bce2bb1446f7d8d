package dev.rehear.core.pipeline.doubts;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * What training found out about doubts.
 *
 * @param explained the {@link Doubt#key}s of what the user's own turns have, and so is no doubt
 * @param discounts for each doubt that the model heeds, the share of its confidence that a frame
 *     keeps
 */
public record DoubtModel(KeyIndex explained, Keywords keywords, Map<Doubt, Float> discounts) {
  /** Copies the map. */
  public DoubtModel {
    Map<Doubt, Float> ordered = new EnumMap<>(Doubt.class);
    ordered.putAll(discounts);
    discounts = Collections.unmodifiableMap(ordered);
  }

  boolean explains(Doubt doubt, int subject, long detail) {
    return explained.indexOf(doubt.key(subject, detail)) >= 0;
  }

  static DoubtModel read(ModelInput in) {
    KeyIndex explained = KeyIndex.read(in);
    Keywords keywords = Keywords.read(in);
    Map<Doubt, Float> discounts = new EnumMap<>(Doubt.class);
    in.readList(i -> Map.entry(i.readEntry(Doubt.class, "doubt"), i.readFloat()))
        .forEach(entry -> discounts.put(entry.getKey(), entry.getValue()));
    ModelInput.check(
        discounts.values().stream().allMatch(share -> share >= 0 && share <= 1),
        "a discount is no share");
    return new DoubtModel(explained, keywords, discounts);
  }

  void write(ModelOutput out) {
    explained.write(out);
    keywords.write(out);
    out.writeList(
        List.copyOf(discounts.entrySet()),
        (discount, o) -> {
          o.writeString(discount.getKey().toString());
          o.writeFloat(discount.getValue());
        });
  }
}
