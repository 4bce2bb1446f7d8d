package dev.rehear.training;

import dev.rehear.Concept;
import dev.rehear.Frame;
import java.util.List;

/**
 * How a frame differs from its reference.
 *
 * @param sameGoal whether the goals agree
 * @param expected the number of reference pairs
 * @param values the number of reference pairs that have a value
 * @param missing the reference's pairs that the frame lacks
 * @param extra the frame's pairs that the reference lacks
 */
record FrameMatch(
    boolean sameGoal, int expected, int values, List<Concept> missing, List<Concept> extra) {

  static FrameMatch of(Frame reference, Frame frame) {
    return new FrameMatch(
        reference.goal().equals(frame.goal()),
        reference.concepts().size(),
        countValues(reference.concepts()),
        without(reference, frame),
        without(frame, reference));
  }

  /** Whether a frame holds a concept, with values compared by their {@link ValueKey}. */
  static boolean holds(Frame frame, Concept concept) {
    for (Concept held : frame.concepts()) {
      if (held.name().equals(concept.name()) && ValueKey.same(held.value(), concept.value())) {
        return true;
      }
    }
    return false;
  }

  boolean isExact() {
    return sameGoal && missing.isEmpty() && extra.isEmpty();
  }

  int matched() {
    return expected - missing.size();
  }

  int matchedValues() {
    return values - countValues(missing);
  }

  /** For each name, the larger of the numbers of missing and of extra pairs, summed. */
  int errors() {
    int errors = missing.size() + extra.size();
    // Both lists are sorted by name; a missing and an extra pair of one name are one substitution.
    for (int m = 0, e = 0; m < missing.size() && e < extra.size(); ) {
      int order = missing.get(m).name().compareTo(extra.get(e).name());
      errors -= order == 0 ? 1 : 0;
      m += order <= 0 ? 1 : 0;
      e += order >= 0 ? 1 : 0;
    }
    return errors;
  }

  private static List<Concept> without(Frame frame, Frame other) {
    return frame.concepts().equals(other.concepts())
        ? List.of()
        : frame.concepts().stream().filter(concept -> !holds(other, concept)).toList();
  }

  private static int countValues(List<Concept> concepts) {
    int values = 0;
    for (Concept concept : concepts) {
      values += concept.hasValue() ? 1 : 0;
    }
    return values;
  }
}
