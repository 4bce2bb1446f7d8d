package dev.rehear.features.tuning;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A value for each {@link Constant}. Stages copy theirs when they are made. Immutable. */
public final class Tuning {
  /** What training gives a new model. */
  public static final Tuning CURRENT =
      new Tuning(Stream.of(Constant.values()).collect(Collectors.toMap(c -> c, Constant::current)));

  private final Map<Constant, Float> values = new EnumMap<>(Constant.class);

  private Tuning(Map<Constant, Float> values) {
    this.values.putAll(values);
    for (Constant constant : Constant.values()) {
      ModelInput.check(
          constant.allows(values.getOrDefault(constant, Float.NaN)),
          "the constant '" + constant + "' is missing or out of range");
    }
  }

  public static Tuning read(ModelInput in) {
    Map<Constant, Float> values = new EnumMap<>(Constant.class);
    in.readList(i -> Map.entry(i.readEntry(Constant.class, "constant"), i.readFloat()))
        .forEach(entry -> values.put(entry.getKey(), entry.getValue()));
    return new Tuning(values);
  }

  public void write(ModelOutput out) {
    out.writeList(
        List.of(Constant.values()),
        (constant, o) -> {
          o.writeString(constant.toString());
          o.writeFloat(get(constant));
        });
  }

  /** The same with one value changed. */
  public Tuning with(Constant constant, float value) {
    Map<Constant, Float> changed = new EnumMap<>(values);
    changed.put(constant, value);
    return new Tuning(changed);
  }

  public float get(Constant constant) {
    return Objects.requireNonNull(values.get(constant));
  }

  /** The value of a constant that counts something. */
  public int count(Constant constant) {
    return (int) get(constant);
  }
}
