package dev.rehear.features.turn;

import dev.rehear.features.lattice.Links;
import dev.rehear.features.measures.PhoneLoop;
import dev.rehear.features.text.ConfusionNetwork;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.TextCell;

/** All that a recognizer gave for one turn, in reusable buffers that belong to no model. */
public final class Input {
  private final Hypotheses list = new Hypotheses();
  private final ConfusionNetwork network = new ConfusionNetwork();
  private final PhoneLoop phones = new PhoneLoop();
  private final TextCell recognizer = new TextCell();
  private final Links links = new Links();
  private boolean hasLattice;
  private long version;

  /** Empties all but the recognizer's name, which seldom changes. */
  public Input clear() {
    list.clear();
    network.clear();
    phones.clear();
    hasLattice = false;
    version++;
    return this;
  }

  public Hypotheses list() {
    return list;
  }

  public ConfusionNetwork network() {
    return network;
  }

  /** Starts an empty lattice between these nodes. */
  public Links beginLattice(int startNode, int endNode) {
    hasLattice = true;
    return links.clear(startNode, endNode);
  }

  public boolean hasLattice() {
    return hasLattice;
  }

  /** The lattice, if {@link #hasLattice there is one}. */
  public Links links() {
    return links;
  }

  public PhoneLoop phones() {
    return phones;
  }

  public TextCell recognizer() {
    return recognizer;
  }

  /** Whether any buffer was given more than it takes. */
  public boolean overflowed() {
    return list.overflowed()
        || network.arcs().overflowed()
        || phones.overflowed()
        || (hasLattice && links.overflowed());
  }

  /** Changes whenever the buffers are emptied for another turn. */
  long version() {
    return version;
  }
}
