package dev.rehear.bench.data;

import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Lattice;
import dev.rehear.NBest;
import dev.rehear.Turn;
import dev.rehear.WordGraph;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One turn as a host holds it, in strings and numbers, ready to hand to the public API. */
public final class Call {
  private final boolean opening;
  private final String prompt;
  private final Concept[] mentions;
  private final @Nullable LocalDate today;
  private final String[] texts;
  private final double[] scores;
  private final Turn.Slot[] slots;
  private final @Nullable WordGraph graph;
  private final Turn.Phone[] phones;
  private final boolean partial;

  private Call(Turn turn, boolean opening) {
    this.opening = opening;
    Frame said = Objects.requireNonNullElse(turn.prompt(), Frame.of(""));
    prompt = said.goal();
    mentions = said.concepts().toArray(Concept[]::new);
    today = turn.today();
    // Fresh copies lie together in memory, as a recognizer's latest output does.
    texts = turn.nbest().stream().map(h -> copy(h.text())).toArray(String[]::new);
    scores = turn.nbest().stream().mapToDouble(Hypothesis::score).toArray();
    slots = turn.confusion().toArray(Turn.Slot[]::new);
    graph = turn.lattice();
    phones = turn.phones().toArray(Turn.Phone[]::new);
    partial = turn.partial();
  }

  /** The turns in order; a conversation opens wherever the dialogue's name changes. */
  public static Call[] of(List<Turn> turns) {
    Call[] calls = new Call[turns.size()];
    for (int i = 0; i < calls.length; i++) {
      String dialogue = turns.get(i).dialogue();
      boolean opening = i == 0 || dialogue == null || !dialogue.equals(turns.get(i - 1).dialogue());
      calls[i] = new Call(turns.get(i), opening);
    }
    return calls;
  }

  /** Whether this turn starts a conversation. */
  public boolean opening() {
    return opening;
  }

  public boolean hasLattice() {
    return graph != null;
  }

  /** Whether the caller may still be speaking. */
  public boolean isPartial() {
    return partial;
  }

  /** The hypotheses, in an array that must not be changed. */
  public String[] texts() {
    return texts;
  }

  /** Tells the dialogue what the system said. */
  public Dialogue tell(Dialogue dialogue) {
    if (opening) {
      dialogue.reset().today(today);
    }
    dialogue.prompt(prompt);
    for (Concept mention : mentions) {
      dialogue.mention(mention.name(), mention.value());
    }
    return dialogue;
  }

  /** Fills the list with what the recognizer heard. */
  public NBest fill(NBest nbest) {
    nbest.clear();
    for (int i = 0; i < texts.length; i++) {
      nbest.add(texts[i], scores[i]);
    }
    for (Turn.Slot slot : slots) {
      nbest.addSlot(slot.start(), slot.end());
      for (int i = 0; i < slot.words().size(); i++) {
        nbest.addArc(slot.words().get(i).word(), slot.words().get(i).score());
      }
    }
    return nbest;
  }

  /** Fills the lattice, for a turn that has one. */
  public Lattice fill(Lattice lattice) {
    lattice.set(Objects.requireNonNull(graph));
    for (Turn.Phone phone : phones) {
      lattice.addPhone(phone.start(), phone.end(), phone.acoustic());
    }
    return lattice;
  }

  private static String copy(String text) {
    return String.valueOf(text.toCharArray());
  }
}
