package dev.rehear.bench.gate;

/**
 * What one stage costs for a list, or may cost.
 *
 * @param ratio its time over the {@link Yardstick}'s in the same JVM
 * @param bytes what it allocates
 */
record StageCost(double ratio, double bytes) {}
