package dev.rehear.features.values.near;

/** What a matcher says of a value while a sink takes it. */
public interface NearReport {
  /** The hypothesis that holds the value's span. */
  int hypothesis();

  /**
   * How much likelier the span is if the value was said than if it was not, in nats. Unlike the
   * distance, it tells a long match from a short one that may be chance. It is below 0 only beside
   * another list's value.
   */
  float evidence();

  /** The log of its belief less that of the strongest other value, or NaN if there is none. */
  float lead();
}
