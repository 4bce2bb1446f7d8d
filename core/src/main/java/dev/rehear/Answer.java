package dev.rehear;

import org.jspecify.annotations.Nullable;

/**
 * All that a service needs to reply to a {@link Turn}, count it and log it. Immutable.
 *
 * @param result what the turn meant
 * @param state what the conversation's next turn must carry, if this one had a {@link Turn#state}
 * @param first whether nothing was remembered of the conversation before this turn
 * @param remembered whether later turns depend on this one, so that a log needs it
 * @param words the number of words in the top hypothesis
 * @param unknownWords how many of those the model does not know and found no value in
 */
public record Answer(
    Result result,
    @Nullable String state,
    boolean first,
    boolean remembered,
    int words,
    int unknownWords) {

  /** The turn as a log needs it, where an older conversation may have had the same name. */
  public Turn toLog(Turn turn) {
    return first && turn.dialogue() != null && turn.state() == null
        ? turn.toBuilder().first(true).build()
        : turn;
  }
}
