package dev.rehear;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable copy of all that an interpretation says.
 *
 * @param action what to do with the frame
 * @param reason why it was rejected, or null if it was not
 * @param confidence the probability that the whole frame is right
 * @param goal the frame's goal
 * @param concepts the frame's concepts
 * @param text the hypothesis that says the frame best
 * @param alternatives other frames, likeliest first
 * @param model the fingerprint of the model
 */
public record Result(
    Action action,
    @Nullable Reason reason,
    double confidence,
    String goal,
    List<Item> concepts,
    String text,
    List<Alternative> alternatives,
    String model) {

  /** Copies the lists. */
  public Result {
    concepts = List.copyOf(concepts);
    alternatives = List.copyOf(alternatives);
  }

  /** The goal and the concepts, without their confidences. */
  public Frame frame() {
    return new Frame(goal, concepts.stream().map(Item::concept).toList());
  }

  /**
   * One concept of the frame.
   *
   * @param concept its name and value
   * @param confidence the probability that this concept is right
   * @param action what to do with it
   * @param span where the result's text says the value, or null if it does not
   * @param open whether the value is the caller's own words, and not one that its type lists
   */
  public record Item(
      Concept concept, double confidence, Action action, @Nullable Span span, boolean open) {
    /** A concept that has no place in the text. */
    public Item(Concept concept, double confidence, Action action) {
      this(concept, confidence, action, null, false);
    }
  }

  /**
   * A part of a result's text, counted in code points.
   *
   * @param from the first
   * @param to the one after the last
   */
  public record Span(int from, int to) {
    /** This part of the text. */
    public String of(String text) {
      return text.substring(text.offsetByCodePoints(0, from), text.offsetByCodePoints(0, to));
    }
  }

  /**
   * A frame that lost.
   *
   * @param frame what the turn may mean instead
   * @param confidence the probability that it does
   */
  public record Alternative(Frame frame, double confidence) {}
}
