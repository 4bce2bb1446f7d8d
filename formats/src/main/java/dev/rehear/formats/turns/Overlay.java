package dev.rehear.formats.turns;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds what is known about a turn to what a recognizer heard of it. */
public final class Overlay {
  /** Adds nothing. */
  public static final Turn NOTHING = Turn.builder().build();

  private Overlay() {}

  /** The turn with each field that {@code known} has, other than a recognizer's output. */
  public static Turn of(Turn turn, Turn known) {
    if (known.equals(NOTHING)) {
      return turn;
    }
    Turn valued = known.values().isEmpty() ? turn : known;
    Turn joined =
        turn.toBuilder()
            .id(either(known.id(), turn.id()))
            .dialogue(either(known.dialogue(), turn.dialogue()))
            .speaker(either(known.speaker(), turn.speaker()))
            .recognizer(either(known.recognizer(), turn.recognizer()))
            .previous(either(known.previous(), turn.previous()))
            .today(either(known.today(), turn.today()))
            .prompt(either(known.prompt(), turn.prompt()))
            .transcript(either(known.transcript(), turn.transcript()))
            .reference(either(known.reference(), turn.reference()))
            .meta(either(known.meta(), turn.meta()))
            .state(either(known.state(), turn.state()))
            .values(valued.values())
            .lists(valued.lists())
            .refused(known.refused().isEmpty() ? turn.refused() : known.refused())
            .partial(known.partial() || turn.partial())
            .retry(known.retry() || turn.retry())
            .first(known.first() || turn.first())
            .last(known.last() || turn.last())
            .build();
    // With no hypothesis at all, a turn of silence would now pass for a typed example.
    boolean silent = joined.isTyped() && !turn.isTyped();
    return silent ? joined.toBuilder().nbest(List.of(new Hypothesis(""))).build() : joined;
  }

  private static <T> @Nullable T either(@Nullable T first, @Nullable T second) {
    return first != null ? first : second;
  }
}
