package dev.rehear;

import dev.rehear.features.turn.ExtraValues;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * Values for one type that become known at run time, such as a caller's contacts or today's menu.
 * Making one compiles it, so do that off the hot path. Immutable, and usable with any model.
 *
 * @see Dialogue#addValues
 * @see Model#withValues
 */
public final class ValueList {
  private final ExtraValues compiled;

  private ValueList(ExtraValues compiled) {
    this.compiled = compiled;
  }

  /** Compiles values for the named type, each spelled as results should give it. */
  public static ValueList of(String type, Collection<String> values) {
    return new ValueList(ExtraValues.of(type, List.copyOf(new LinkedHashSet<>(values))));
  }

  /** The name of the type. */
  public String type() {
    return compiled.type();
  }

  /** The values. */
  public List<String> values() {
    return compiled.values();
  }

  ExtraValues compiled() {
    return compiled;
  }
}
