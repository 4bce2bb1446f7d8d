package dev.rehear.features.lattice;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * How a {@link LatticeRescorer} treats a lattice.
 *
 * @param unit how much of a path's score one nat of the phrasing is worth
 * @param restoring the cost of a word that is put back, in those nats
 * @param departing the cost of a step that the recognizer's own first hypothesis does not take
 * @param strange what it costs beyond that to go on from an unknown word; if those were free, any
 *     nonsense would beat known words in a new order
 * @param weighed how many of the links are rescored
 * @param kept how many of the best arcs go into the result
 */
public record Rescoring(
    Phrasing phrasing,
    float unit,
    float restoring,
    float departing,
    float strange,
    Quota weighed,
    Quota kept) {
  /** Leaves a lattice as it is. */
  public static final Rescoring NONE =
      new Rescoring(Phrasing.FREE, 0, 0, 0, 0, Quota.ALL, Quota.ALL);

  public static Rescoring read(ModelInput in) {
    return new Rescoring(
        Phrasing.read(in),
        in.readFloat(),
        in.readFloat(),
        in.readFloat(),
        in.readFloat(),
        Quota.read(in),
        Quota.read(in));
  }

  public void write(ModelOutput out) {
    phrasing.write(out);
    out.writeFloat(unit);
    out.writeFloat(restoring);
    out.writeFloat(departing);
    out.writeFloat(strange);

    weighed.write(out);
    kept.write(out);
  }
}
