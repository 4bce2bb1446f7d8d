package dev.rehear.features.lattice;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Limits;

/**
 * How a {@link LatticeRescorer} treats a lattice.
 *
 * @param unit how much of a path's score one nat of the phrasing is worth
 * @param restoring the cost of a word that is put back, in those nats
 * @param departing the cost of a step that the recognizer's own first hypothesis does not take
 * @param strange what it costs beyond that to go on from an unknown word; if those were free, any
 *     nonsense would beat known words in a new order
 * @param keptLinks about how many of the best arcs go into the result, unless the lattice is long
 */
public record Rescoring(
    Phrasing phrasing, float unit, float restoring, float departing, float strange, int keptLinks) {
  /** Leaves a lattice as it is. */
  public static final Rescoring NONE = new Rescoring(Phrasing.FREE, 0, 0, 0, 0, 1);

  public static Rescoring read(ModelInput in) {
    return new Rescoring(
        Phrasing.read(in),
        in.readFloat(),
        in.readFloat(),
        in.readFloat(),
        in.readFloat(),
        in.readInt(1, Limits.LINKS));
  }

  public void write(ModelOutput out) {
    phrasing.write(out);
    out.writeFloat(unit);
    out.writeFloat(restoring);
    out.writeFloat(departing);
    out.writeFloat(strange);

    out.writeInt(keptLinks);
  }
}
