package dev.rehear.training;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.features.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One turn of an {@link Evaluation}, with what the model made of it. Immutable. */
public final class Outcome {
  private static final Comparator<FrameMatch> FEWEST_ERRORS =
      Comparator.comparingInt(FrameMatch::errors).thenComparing(match -> !match.sameGoal());

  private final Turn turn;
  private final Result result;
  private final @Nullable FrameMatch match;
  private final WordErrors wordErrors;

  Outcome(Turn turn, Result result) {
    this.turn = turn;
    this.result = result;
    Frame reference = turn.reference();
    this.match = reference == null ? null : FrameMatch.of(reference, result.frame());
    this.wordErrors = WordErrors.of(turn.transcript(), result.text());
  }

  public Turn turn() {
    return turn;
  }

  public Result result() {
    return result;
  }

  /** Whether the turn has a reference. */
  public boolean isLabelled() {
    return match != null;
  }

  /** Whether the turn has a reference, and the result's frame equals it. */
  public boolean isRight() {
    return match != null && match.isExact();
  }

  /**
   * The right frame.
   *
   * @throws IllegalStateException if the turn has none
   */
  public Frame reference() {
    return labelled(turn.reference());
  }

  /**
   * Whether the right meaning was within reach: the transcript is in the list, or each missing
   * concept is a candidate's or has its value in some hypothesis. A frame that is only a goal must
   * be a candidate's. A wrong turn that was heard is the model's to fix; one that was not is mostly
   * the recognizer's.
   *
   * @throws IllegalStateException if the turn has no reference
   */
  public boolean wasHeard() {
    String goal = reference().goal();
    boolean goalHeard =
        match().expected() > 0
            || goal.equals(Frame.NONE)
            || candidates().anyMatch(frame -> frame.goal().equals(goal));
    return (goalHeard && match().missing().stream().allMatch(this::wasHeard))
        || (turn.transcript() != null
            && texts().anyMatch(text -> WordErrors.of(turn.transcript(), text).errors() == 0));
  }

  private boolean wasHeard(Concept concept) {
    List<String> value = Words.split(concept.value());
    return candidates().anyMatch(frame -> FrameMatch.holds(frame, concept))
        || (!value.isEmpty()
            && texts().anyMatch(text -> Collections.indexOfSubList(Words.split(text), value) >= 0));
  }

  FrameMatch match() {
    return labelled(match);
  }

  WordErrors wordErrors() {
    return wordErrors;
  }

  /** This turn, had the candidate frame and the hypothesis with the fewest errors been chosen. */
  Outcome bestChoice() {
    Frame frame =
        match == null || match.isExact()
            ? result.frame()
            : Collections.min(
                candidates().toList(),
                Comparator.comparing(each -> FrameMatch.of(reference(), each), FEWEST_ERRORS));
    List<Result.Item> items = new ArrayList<>();
    for (Concept concept : frame.concepts()) {
      items.add(new Result.Item(concept, result.confidence(), result.action()));
    }
    return new Outcome(turn, resultWith(frame.goal(), items, bestText()));
  }

  private String bestText() {
    String text = result.text();
    int fewest = wordErrors.errors();
    if (fewest > 0) {
      Words list =
          Words.of(Stream.concat(Stream.of(turn.transcript()), texts()).toArray(String[]::new));
      for (int h = 1; h < list.hypotheses(); h++) {
        int errors = WordErrors.of(list, h).errors();
        if (errors < fewest) {
          fewest = errors;
          text = turn.nbest().get(h - 1).text();
        }
      }
    }
    return text;
  }

  /** This turn with only the concepts of one name, and with the goal taken as right. */
  Outcome only(String name) {
    List<Concept> expected =
        reference().concepts().stream().filter(concept -> concept.name().equals(name)).toList();
    List<Result.Item> found =
        result.concepts().stream().filter(item -> item.concept().name().equals(name)).toList();
    return new Outcome(
        turn.toBuilder()
            .transcript(null)
            .reference(new Frame(reference().goal(), expected))
            .build(),
        resultWith(reference().goal(), found, result.text()));
  }

  private Result resultWith(String goal, List<Result.Item> items, String text) {
    return new Result(
        result.action(),
        result.reason(),
        result.confidence(),
        goal,
        items,
        text,
        List.of(),
        result.model());
  }

  private Stream<Frame> candidates() {
    return Stream.concat(
        Stream.of(result.frame()), result.alternatives().stream().map(Result.Alternative::frame));
  }

  private Stream<String> texts() {
    return turn.nbest().stream().map(Hypothesis::text);
  }

  private static <T> T labelled(@Nullable T part) {
    if (part == null) {
      throw new IllegalStateException("the turn has no reference");
    }
    return part;
  }
}
