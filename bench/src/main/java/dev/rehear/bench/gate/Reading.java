package dev.rehear.bench.gate;

/**
 * What one list of a workload costs, or may cost.
 *
 * @param ratio its time over the {@link Yardstick}'s in the same JVM
 * @param bytes what it allocates
 */
record Reading(double ratio, double bytes) {}
