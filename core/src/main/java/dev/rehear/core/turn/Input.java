package dev.rehear.core.turn;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.WordGraph;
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
  boolean overflowed() {
    return list.overflowed()
        || network.arcs().overflowed()
        || phones.overflowed()
        || (hasLattice && links.overflowed());
  }

  /** Changes whenever the buffers are emptied for another turn. */
  long version() {
    return version;
  }

  /** Fills the buffers from a turn. A typed example is a list of one. */
  public Input set(Turn turn) {
    clear();
    recognizer.set(turn.recognizer() == null ? "" : turn.recognizer());
    if (turn.transcript() != null && turn.isTyped()) {
      list.add(turn.transcript(), Double.NaN, Double.NaN);
    }
    for (int h = 0; h < turn.nbest().size(); h++) {
      add(turn.nbest().get(h));
    }
    for (int s = 0; s < turn.confusion().size(); s++) {
      add(turn.confusion().get(s));
    }
    if (turn.lattice() != null) {
      add(turn.lattice());
    }
    for (int p = 0; p < turn.phones().size(); p++) {
      Turn.Phone phone = turn.phones().get(p);
      phones.add(phone.start(), phone.end(), phone.acoustic());
    }
    return this;
  }

  private void add(Hypothesis hypothesis) {
    list.add(hypothesis.text(), hypothesis.score(), hypothesis.confidence());
    for (int i = 0; i < hypothesis.words().size(); i++) {
      Hypothesis.Word w = hypothesis.words().get(i);
      list.addWord(w.word(), w.start(), w.end(), w.confidence(), w.acoustic(), w.loop());
    }
  }

  private void add(Turn.Slot slot) {
    network.addSlot(slot.start(), slot.end());
    for (int i = 0; i < slot.words().size(); i++) {
      network.addArc(slot.words().get(i).word(), slot.words().get(i).score());
    }
  }

  /** Takes a lattice in place of any other. */
  public void add(WordGraph graph) {
    beginLattice(graph.start(), graph.end());
    for (int i = 0; i < graph.links().size(); i++) {
      WordGraph.Link l = graph.links().get(i);
      links.add(l.from(), l.to(), l.word(), l.score(), l.start(), l.end(), l.acoustic());
    }
  }
}
