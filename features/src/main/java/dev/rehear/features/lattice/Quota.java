package dev.rehear.features.lattice;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Limits;

/**
 * How much of a lattice a step keeps. A count suits scores on any scale, which a beam would not.
 *
 * @param least so many, however short the lattice
 * @param oneIn or, if that is more, one for every so many of its links
 */
public record Quota(int least, int oneIn) {
  /** Keeps everything. */
  public static final Quota ALL = new Quota(Limits.LINKS, 1);

  static Quota read(ModelInput in) {
    return new Quota(in.readInt(1, Limits.LINKS), in.readInt(1, Limits.LINKS));
  }

  void write(ModelOutput out) {
    out.writeInt(least);
    out.writeInt(oneIn);
  }

  int of(Links links) {
    return Math.max(least, links.size() / oneIn);
  }
}
