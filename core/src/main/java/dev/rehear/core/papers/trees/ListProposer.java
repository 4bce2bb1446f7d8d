package dev.rehear.core.papers.trees;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Proposer;
import dev.rehear.features.evidence.Evidence;
import java.util.Arrays;

/** Proposes the frames of a standard or structured list, in that list's order. */
public final class ListProposer implements Proposer {
  private final Candidates candidates;
  private final Evidence evidence;
  private final HypothesisReader reader;
  private final ListArranger arranger;
  private final Layout layout;
  private final HypothesisFrame[] slots;
  private final int[] slotOfCandidate;
  private final int[] sources = new int[Claims.CAPACITY];
  private final int[] sourceItems = new int[Claims.CAPACITY];
  private HypothesisFrame spare = new HypothesisFrame();

  public ListProposer(HypothesisModel model, Layout layout, Candidates candidates) {
    this.candidates = candidates;
    this.layout = layout;
    evidence = candidates.evidence();
    reader = new HypothesisReader(model, evidence);
    arranger = new ListArranger(layout);
    slots = new HypothesisFrame[layout.capacity()];
    slotOfCandidate = new int[layout.capacity()];
    Arrays.setAll(slots, slot -> new HypothesisFrame());
  }

  @Override
  public void propose() {
    arranger.clear();
    reader.begin();
    int hypotheses = evidence.isSilent() ? 1 : evidence.words().hypotheses();
    for (int h = 0; h < hypotheses && !arranger.isFull(); h++) {
      HypothesisFrame reading = spare;
      reader.read(h, reading);
      int slot = arranger.admit(reading.interpretation(evidence.schema()));
      if (slot != ListArranger.NO_SLOT) {
        spare = slots[slot];
        slots[slot] = reading;
      }
    }
    for (int group = 0; group < arranger.groups(); group++) {
      for (int rank = 0; rank < arranger.size(group); rank++) {
        add(arranger.slot(group, rank));
      }
    }
  }

  private void add(int slot) {
    HypothesisFrame reading = slots[slot];
    int known = candidates.claims().size();
    long members = reading.claim(candidates.claims());
    int candidate = candidates.add(reading.goal(), members, reading.hypothesis());
    slotOfCandidate[candidate] = slot;
    for (int i = 0; i < reading.size(); i++) {
      int claim = reading.item(i).claim();
      if (claim >= known) {
        sources[claim] = candidate;
        sourceItems[claim] = i;
      }
    }
  }

  Candidates candidates() {
    return candidates;
  }

  Layout layout() {
    return layout;
  }

  public HypothesisFrame reading(int candidate) {
    return slots[slotOfCandidate[candidate]];
  }

  /** The rank of a candidate's interpretation, from 1. */
  int groupRank(int candidate) {
    return slotOfCandidate[candidate] / layout.hypotheses() + 1;
  }

  /** A candidate's rank within its interpretation, or within a standard list, from 1. */
  int rank(int candidate) {
    return slotOfCandidate[candidate] % layout.hypotheses() + 1;
  }

  /** The first candidate that makes a claim. */
  int source(int claim) {
    return sources[claim];
  }

  /** A claim as its {@link #source} has it. */
  HypothesisFrame.Item sourceItem(int claim) {
    return reading(sources[claim]).item(sourceItems[claim]);
  }
}
