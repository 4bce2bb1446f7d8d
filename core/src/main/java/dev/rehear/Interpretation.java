package dev.rehear;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Hypotheses;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a turn meant, how sure that is, and what to do about it. It is reused: everything in it is
 * valid until it is filled again. Only the methods that make copies allocate. Not thread-safe.
 */
public final class Interpretation {
  private static final int WINNER = 0;

  private final RankedFrames frames = new RankedFrames();
  private final Action[] actions = new Action[Claims.CAPACITY];
  private final Chars text = new Chars();
  private final ValuePlaces said = new ValuePlaces(text);
  private String model = "";
  private Action action = Action.REJECT;
  private @Nullable Reason reason = Reason.NO_INPUT;

  /** Makes a result for an interpreter to fill. */
  public Interpretation() {}

  /** What to do with the frame. */
  public Action action() {
    return action;
  }

  /** Why the turn was rejected, or null if it was not. */
  public @Nullable Reason reason() {
    return reason;
  }

  /** The goal, as the model's own string. A rejected turn still has its best frame. */
  public String goal() {
    return frames.goal(WINNER);
  }

  /** The probability that the whole frame is right. */
  public double confidence() {
    return reason == Reason.LIMIT ? 0 : frames.confidence(WINNER);
  }

  /** The number of concepts. */
  public int size() {
    return frames.concepts(WINNER);
  }

  /** A concept's name, as the model's own string. */
  public String name(int concept) {
    return frames.name(WINNER, concept);
  }

  /**
   * A concept's value, empty if it has none. It is borrowed: compare it with {@link #valueIs}, and
   * keep it with {@link #copyValue}.
   */
  public CharSequence value(int concept) {
    return frames.value(WINNER, concept);
  }

  /** Whether a concept has exactly this value. */
  public boolean valueIs(int concept, CharSequence value) {
    return CharSequence.compare(value(concept), value) == 0;
  }

  /** A concept's value as a string that may be kept. */
  public String copyValue(int concept) {
    return value(concept).toString();
  }

  /** The probability that one concept is right. */
  public double confidence(int concept) {
    return frames.confidence(WINNER, concept);
  }

  /** What to do with one concept. */
  public Action action(int concept) {
    return actions[Objects.checkIndex(concept, size())];
  }

  /** Whether a concept's value is the caller's own words, and not one that its type lists. */
  public boolean isOpen(int concept) {
    return said.isOpen(claim(concept));
  }

  /**
   * Where a concept's value starts in {@link #text}, in code points; -1 if that does not say it.
   */
  public int spanFrom(int concept) {
    return said.from(claim(concept));
  }

  /** The code point after the value's last one, or -1. */
  public int spanTo(int concept) {
    return said.to(claim(concept));
  }

  /** The first concept with this name, or -1. */
  public int indexOf(CharSequence name) {
    for (int concept = 0; concept < size(); concept++) {
      if (name(concept).contentEquals(name)) {
        return concept;
      }
    }
    return -1;
  }

  /** The hypothesis that says the frame best, borrowed. */
  public CharSequence text() {
    return text;
  }

  /** The fingerprint of the model that gave this result. */
  public String model() {
    return model;
  }

  /** The number of other frames, which come likeliest first. */
  public int alternatives() {
    return frames.size() - 1;
  }

  /** An alternative's goal. */
  public String alternativeGoal(int alternative) {
    return frames.goal(frame(alternative));
  }

  /** The probability that an alternative is right. */
  public double alternativeConfidence(int alternative) {
    return frames.confidence(frame(alternative));
  }

  /** The number of concepts in an alternative. */
  public int alternativeSize(int alternative) {
    return frames.concepts(frame(alternative));
  }

  /** The name of one concept of an alternative. */
  public String alternativeName(int alternative, int concept) {
    return frames.name(frame(alternative), concept);
  }

  /** The value of one concept of an alternative, borrowed. */
  public CharSequence alternativeValue(int alternative, int concept) {
    return frames.value(frame(alternative), concept);
  }

  /** An immutable copy of the goal and the concepts. */
  public Frame toFrame() {
    return frames.toFrame(WINNER);
  }

  /** An immutable copy of everything. */
  public Result toResult() {
    Result.Item[] items = new Result.Item[size()];
    Arrays.setAll(items, this::toItem);
    Result.Alternative[] others = new Result.Alternative[alternatives()];
    Arrays.setAll(
        others, i -> new Result.Alternative(frames.toFrame(frame(i)), alternativeConfidence(i)));
    return new Result(
        action,
        reason,
        confidence(),
        goal(),
        List.of(items),
        text.toString(),
        List.of(others),
        model);
  }

  @Override
  public String toString() {
    return action + " " + toFrame() + " " + (float) confidence();
  }

  /** Copies the winner and its rivals. */
  void set(Candidates candidates, int winner, String fingerprint) {
    model = fingerprint;
    reason = null;
    frames.set(candidates, winner);
    Hypotheses list = candidates.evidence().list();
    int hypothesis = candidates.hypothesis(winner);
    text.clear().append(list.chars().array(), list.textStart(hypothesis), list.textEnd(hypothesis));
    said.set(candidates, winner);
  }

  void decide(Action frameAction) {
    action = frameAction;
  }

  void decide(int concept, Action conceptAction) {
    actions[concept] = conceptAction;
  }

  void reject(Reason why) {
    action = Action.REJECT;
    reason = why;
  }

  /** The claim behind one of the winner's concepts. */
  int claim(int concept) {
    return frames.claim(WINNER, concept);
  }

  private Result.Item toItem(int concept) {
    int from = spanFrom(concept);
    return new Result.Item(
        frames.toConcept(WINNER, concept),
        confidence(concept),
        action(concept),
        from < 0 ? null : new Result.Span(from, spanTo(concept)),
        isOpen(concept));
  }

  private int frame(int alternative) {
    return Objects.checkIndex(alternative, alternatives()) + 1;
  }
}
