package dev.rehear.training;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.features.text.Tokenizer;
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

  private final int index;
  private final Turn turn;
  private final Result result;
  private final @Nullable FrameMatch match;
  private final WordErrors wordErrors;

  Outcome(int index, Turn turn, Result result) {
    this.index = index;
    this.turn = turn;
    this.result = result;
    Frame reference = turn.reference();
    this.match = reference == null ? null : FrameMatch.of(reference, result.frame());
    this.wordErrors = WordErrors.of(turn.transcript(), result.text());
  }

  /** The turn's place among all that were evaluated, from 0. */
  public int index() {
    return index;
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

  /** Whether the turn has a reference, and the result's frame differs from it. */
  public boolean isWrong() {
    return match != null && !match.isExact();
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
   * Whether the right meaning was within reach. It was if the transcript is in the list, the
   * lattice or the confusion network, or if each missing concept is a candidate's or has its value
   * there. A frame that is only a goal must be a candidate's. A wrong turn that was heard is the
   * model's to fix; one that was not is mostly the recognizer's.
   *
   * @throws IllegalStateException if the turn has no reference
   */
  public boolean wasHeard() {
    boolean goalHeard = wasGoalHeard();
    HeardWords heard = new HeardWords(turn);
    return turn.isTyped()
        || (goalHeard && match().missing().stream().allMatch(concept -> wasHeard(concept, heard)))
        || (turn.transcript() != null && heard.says(Transcripts.words(turn)));
  }

  private boolean wasGoalHeard() {
    String goal = reference().goal();
    if (goal.equals(Frame.NONE) && turn.transcript() != null && !match().sameGoal()) {
      // Nearly every turn has this candidate, so only the words can tell whether they were made up.
      return 2 * wordErrors.errors() < wordErrors.words();
    }
    return match().expected() > 0 || candidates().anyMatch(frame -> frame.goal().equals(goal));
  }

  private boolean wasHeard(Concept concept, HeardWords heard) {
    List<String> value = Transcripts.words(concept.value());
    return candidates().anyMatch(frame -> FrameMatch.holds(frame, concept))
        || (!value.isEmpty() && heard.mentions(value));
  }

  /** The goal of the turn's prompt, or {@code ""} if it has none. */
  String promptGoal() {
    return turn.prompt() == null ? "" : turn.prompt().goal();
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
    return new Outcome(index, turn, resultWith(frame.goal(), items, bestText()));
  }

  private String bestText() {
    String text = result.text();
    int fewest = wordErrors.errors();
    if (fewest > 0) {
      Words list =
          Tokenizer.CURRENT.read(
              Stream.concat(Stream.of(turn.transcript()), texts()).toArray(String[]::new));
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
        index,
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
