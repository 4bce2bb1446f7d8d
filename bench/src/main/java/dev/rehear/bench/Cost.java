package dev.rehear.bench;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * What one piece of work takes.
 *
 * @param nanos its time
 * @param bytes what it allocates, or NaN if that was not measured
 */
record Cost(double nanos, double bytes) {
  static Cost ofNanos(double nanos) {
    return new Cost(nanos, Double.NaN);
  }

  /** The cost of one of so many equal parts. */
  Cost per(double parts) {
    return new Cost(nanos / parts, bytes / parts);
  }

  /** This time as a multiple of another. */
  String over(Cost other) {
    return figure(nanos / other.nanos);
  }

  /** The time alone. */
  Cost time() {
    return ofNanos(nanos);
  }

  /** A number to three digits. */
  static String figure(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3)).toPlainString();
  }

  @Override
  public String toString() {
    String time = scaled(nanos, "ns", "µs", "ms", "s");
    if (Double.isNaN(bytes)) {
      return time;
    }
    return time + ", " + (bytes < 1000 ? Math.round(bytes) + " B" : scaled(bytes, "B", "KB", "MB"));
  }

  /** A value in the fitting unit, of which each is a thousand of the one before. */
  private static String scaled(double value, String... units) {
    int unit = (int) Math.max(0, Math.min(units.length - 1, Math.log10(value) / 3));
    return figure(value / Math.pow(1000, unit)) + " " + units[unit];
  }
}
