package dev.rehear.formats.turns;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Turn;
import dev.rehear.formats.io.TypedText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reading tidies the spaces and accents of names and values, since people type them. A log must
 * replay exactly, so a line on which tidying would change anything is marked as verbatim.
 */
public final class Verbatim {
  private Verbatim() {}

  public static boolean isNeeded(Turn turn) {
    return isOddName(turn.dialogue())
        || isOddName(turn.speaker())
        || isOddName(turn.recognizer())
        || isOddName(turn.previous())
        || isOdd(turn.prompt())
        || isOdd(turn.reference())
        || areOdd(turn.refused())
        || turn.values().keySet().stream().anyMatch(Verbatim::isOddValue)
        || turn.values().values().stream().flatMap(List::stream).anyMatch(Verbatim::isOddValue);
  }

  private static boolean isOdd(@Nullable Frame frame) {
    return frame != null && (isOddName(frame.goal()) || areOdd(frame.concepts()));
  }

  private static boolean areOdd(List<Concept> concepts) {
    return concepts.stream().anyMatch(each -> isOddName(each.name()) || isOddValue(each.value()));
  }

  /** An empty name is read as none. */
  private static boolean isOddName(@Nullable String name) {
    return name != null && (name.isEmpty() || isOddValue(name));
  }

  private static boolean isOddValue(String text) {
    return !TypedText.plain(text).equals(text);
  }
}
