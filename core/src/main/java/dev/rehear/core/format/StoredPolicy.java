package dev.rehear.core.format;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.Map;

/** A policy's thresholds, as the file holds them. */
public record StoredPolicy(
    double accept, double confirm, Map<String, Double> byGoal, Map<String, Double> byConcept) {
  static StoredPolicy read(ModelInput in) {
    return new StoredPolicy(
        readThreshold(in),
        readThreshold(in),
        in.readMap(StoredPolicy::readThreshold),
        in.readMap(StoredPolicy::readThreshold));
  }

  void write(ModelOutput out) {
    writeThreshold(accept, out);
    writeThreshold(confirm, out);
    out.writeMap(byGoal, StoredPolicy::writeThreshold);
    out.writeMap(byConcept, StoredPolicy::writeThreshold);
  }

  private static double readThreshold(ModelInput in) {
    double threshold = Double.longBitsToDouble(in.readLong());
    ModelInput.check(threshold >= 0 && threshold <= 1, "a threshold is no probability");
    return threshold;
  }

  private static void writeThreshold(double threshold, ModelOutput out) {
    out.writeLong(Double.doubleToLongBits(threshold));
  }
}
