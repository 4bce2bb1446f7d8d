package dev.rehear;

import dev.rehear.features.lattice.Links;
import dev.rehear.features.text.ConfusionNetwork;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Conversations;
import dev.rehear.features.turn.ExtraValues;
import dev.rehear.features.turn.Input;
import dev.rehear.features.turn.Prompt;
import dev.rehear.features.turn.TurnNotes;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Copies immutable turns into the pipeline's reusable buffers; {@link Snapshots} copies them back.
 * It is public for rehear's own training, and is no part of the API.
 *
 * @hidden
 */
@SuppressWarnings({"exports", "InvalidBlockTag"})
public final class Buffers {
  private Buffers() {}

  /** Replaces the input with a turn's recognizer output. A typed example is a list of one. */
  public static Input fill(Input input, Turn turn) {
    input.clear();
    input.recognizer().set(turn.recognizer() == null ? "" : turn.recognizer());
    if (turn.transcript() != null && turn.isTyped()) {
      input.list().add(turn.transcript(), Double.NaN, Double.NaN);
    }
    for (int h = 0; h < turn.nbest().size(); h++) {
      add(input.list(), turn.nbest().get(h));
    }
    for (int s = 0; s < turn.confusion().size(); s++) {
      add(input.network(), turn.confusion().get(s));
    }
    if (turn.lattice() != null) {
      fill(input, turn.lattice());
    }
    for (int p = 0; p < turn.phones().size(); p++) {
      Turn.Phone phone = turn.phones().get(p);
      input.phones().add(phone.start(), phone.end(), phone.acoustic());
    }
    return input;
  }

  /** Gives the context all that a turn says about its conversation. */
  public static Context fill(Context context, Turn turn) {
    if (turn.first()) {
      context.reset();
    }
    describe(context, turn);
    if (!turn.values().isEmpty()) {
      addLists(context, turn, (type, list) -> context.lists().add(ExtraValues.of(type, list)));
    }
    return context;
  }

  /**
   * The context of the turn's conversation, brought up to this turn.
   *
   * @throws IllegalArgumentException if the turn's state is damaged
   */
  public static Context enter(Conversations conversations, Turn turn) {
    Context context =
        turn.state() == null
            ? conversations.enter(turn.dialogue(), turn.first())
            : conversations.resume(turn.first() ? "" : turn.state());
    describe(context, turn);
    if (!turn.values().isEmpty()) {
      addLists(context, turn, conversations::add);
    }
    return context;
  }

  /** Gives the input a lattice in place of any other. */
  static void fill(Input input, WordGraph graph) {
    Links links = input.beginLattice(graph.start(), graph.end());
    for (int i = 0; i < graph.links().size(); i++) {
      WordGraph.Link l = graph.links().get(i);
      links.add(l.from(), l.to(), l.word(), l.score(), l.start(), l.end(), l.acoustic());
    }
  }

  private static void describe(Context context, Turn turn) {
    fill(context.prompt(), turn.prompt());
    if (turn.today() != null) {
      context.today(turn.today());
    }
    TurnNotes notes = context.notes();
    if (turn.previous() != null) {
      notes.settle(turn.previous());
    }
    notes.retry(turn.retry());
    notes.refused().clear();
    for (int i = 0; i < turn.refused().size(); i++) {
      notes.refused().add(turn.refused().get(i).name(), turn.refused().get(i).value());
    }
  }

  private static void addLists(Context context, Turn turn, BiConsumer<String, List<String>> add) {
    turn.values()
        .forEach(
            (type, values) ->
                context
                    .lists()
                    .missing(type, values, turn.lists().getOrDefault(type, List.of()))
                    .forEach(list -> add.accept(type, list)));
  }

  private static void fill(Prompt prompt, @Nullable Frame frame) {
    prompt.set(frame == null ? "" : frame.goal());
    for (int i = 0; frame != null && i < frame.concepts().size(); i++) {
      prompt.mention(frame.concepts().get(i).name(), frame.concepts().get(i).value());
    }
  }

  private static void add(Hypotheses list, Hypothesis hypothesis) {
    list.add(hypothesis.text(), hypothesis.score(), hypothesis.confidence());
    for (int i = 0; i < hypothesis.words().size(); i++) {
      Hypothesis.Word w = hypothesis.words().get(i);
      list.addWord(w.word(), w.start(), w.end(), w.confidence(), w.acoustic(), w.loop());
    }
  }

  private static void add(ConfusionNetwork network, Turn.Slot slot) {
    network.addSlot(slot.start(), slot.end());
    for (int i = 0; i < slot.words().size(); i++) {
      network.addArc(slot.words().get(i).word(), slot.words().get(i).score());
    }
  }
}
