package dev.rehear;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.lattice.Links;
import dev.rehear.features.measures.PhoneLoop;
import dev.rehear.features.text.ConfusionNetwork;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Hypotheses.Detail;
import dev.rehear.features.text.Limits;
import dev.rehear.features.text.TextCell;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;
import dev.rehear.features.turn.Prompt;
import dev.rehear.features.turn.Refusals;
import dev.rehear.features.turn.TurnNotes;
import dev.rehear.features.values.grammar.GrammarMatcher;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Immutable copies of what the reusable buffers hold, for use off the hot path. It is public for
 * rehear's own training, and is no part of the API.
 *
 * @hidden
 */
@SuppressWarnings({"exports", "InvalidBlockTag"})
public final class Snapshots {
  private Snapshots() {}

  /** Copies an input and its context into a turn, whether or not it has been interpreted yet. */
  static Turn.Builder turn(Context context, Input input) {
    int today = context.today();
    TurnNotes notes = context.notesFor(input);
    Refusals refused = notes.refused();
    return copy(input, Turn.builder())
        .prompt(prompt(context.prompt()))
        .previous(notes.isSettled() ? notes.previous().toString() : null)
        .first(notes.isFirst())
        .retry(notes.isRetry())
        .refused(
            IntStream.range(0, refused.size())
                .mapToObj(i -> new Concept(refused.name(i).toString(), refused.value(i).toString()))
                .toList())
        .today(today == GrammarMatcher.NO_DATE ? null : LocalDate.ofEpochDay(today))
        .values(context.lists().valuesByType())
        .lists(context.lists().sizesByType());
  }

  /** An immutable copy of a candidate. */
  public static Frame frame(Candidates candidates, int candidate) {
    return new Frame(
        candidates.evidence().schema().goals().get(candidates.goal(candidate)),
        IntStream.range(0, candidates.claims().size())
            .filter(claim -> (candidates.members(candidate) >>> claim & 1) != 0)
            .mapToObj(claim -> concept(candidates.claims(), claim))
            .toList());
  }

  static Concept concept(Claims claims, int claim) {
    return new Concept(claims.name(claim), claims.value(claim).toString());
  }

  private static @Nullable Frame prompt(Prompt prompt) {
    if (prompt.goal().isEmpty() && prompt.size() == 0) {
      return null;
    }
    return new Frame(
        prompt.goal().toString(),
        IntStream.range(0, prompt.size())
            .mapToObj(i -> new Concept(prompt.name(i).toString(), prompt.value(i).toString()))
            .toList());
  }

  private static Turn.Builder copy(Input input, Turn.Builder turn) {
    if (input.overflowed()) {
      // The part that was kept would be served, so a small turn past a limit stands in for it.
      return turn.nbest(Collections.nCopies(Limits.HYPOTHESES + 1, new Hypothesis("")));
    }
    TextCell recognizer = input.recognizer();
    ConfusionNetwork network = input.network();
    PhoneLoop phones = input.phones();
    return turn.recognizer(recognizer.isEmpty() ? null : recognizer.get().toString())
        .nbest(hypotheses(input.list()))
        .confusion(IntStream.range(0, network.slots()).mapToObj(s -> slot(network, s)).toList())
        .lattice(input.hasLattice() ? graph(input.links()) : null)
        .phones(
            IntStream.range(0, phones.size())
                .mapToObj(p -> new Turn.Phone(phones.start(p), phones.end(p), phones.acoustic(p)))
                .toList());
  }

  /** An immutable copy of a list. */
  public static List<Hypothesis> hypotheses(Hypotheses list) {
    return IntStream.range(0, list.size())
        .mapToObj(
            h ->
                new Hypothesis(
                    text(list, h),
                    list.score(h),
                    list.confidence(h),
                    IntStream.range(list.firstTimed(h), list.limitTimed(h))
                        .mapToObj(timed -> word(list, timed))
                        .toList()))
        .toList();
  }

  /** An immutable copy of a lattice, with its nodes numbered afresh. */
  static WordGraph graph(Links links) {
    return new WordGraph(
        links.startNode(),
        links.endNode(),
        IntStream.range(0, links.size()).mapToObj(l -> link(links, l)).toList());
  }

  private static WordGraph.Link link(Links links, int link) {
    return new WordGraph.Link(
        links.from(link),
        links.to(link),
        links.word(link),
        links.score(link),
        links.start(link),
        links.end(link),
        links.acoustic(link));
  }

  private static Turn.Slot slot(ConfusionNetwork network, int slot) {
    return new Turn.Slot(
        network.start(slot),
        network.end(slot),
        IntStream.range(network.firstArc(slot), network.limitArc(slot))
            .mapToObj(arc -> new Turn.Arc(text(network.arcs(), arc), network.arcs().score(arc)))
            .toList());
  }

  private static String text(Hypotheses list, int hypothesis) {
    return list.chars().subSequence(list.textStart(hypothesis), list.textEnd(hypothesis));
  }

  private static Hypothesis.Word word(Hypotheses list, int timed) {
    return new Hypothesis.Word(
        list.chars().subSequence(list.timedStart(timed), list.timedEnd(timed)),
        list.get(timed, Detail.START),
        list.get(timed, Detail.END),
        list.get(timed, Detail.CONFIDENCE),
        list.get(timed, Detail.ACOUSTIC),
        list.get(timed, Detail.LOOP));
  }
}
