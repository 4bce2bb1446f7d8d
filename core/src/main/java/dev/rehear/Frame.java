package dev.rehear;

import dev.rehear.features.lexicon.Schema;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * What a turn means. Prompts, references and results are all frames.
 *
 * @param goal what the speaker wants
 * @param concepts a set, kept sorted so that equal meanings are equal frames
 */
public record Frame(String goal, List<Concept> concepts) {
  /** The goal of a turn that means nothing here. */
  public static final String NONE = Schema.NONE_NAME;

  /** Sorts the concepts and drops repeated ones. */
  public Frame {
    concepts = List.copyOf(concepts.size() < 2 ? concepts : new TreeSet<>(concepts));
  }

  /** A frame of this goal and these concepts. */
  public static Frame of(String goal, Concept... concepts) {
    return new Frame(goal, List.of(concepts));
  }

  @Override
  public String toString() {
    return concepts.stream()
        .map(Concept::toString)
        .collect(Collectors.joining(", ", goal + "(", ")"));
  }
}
