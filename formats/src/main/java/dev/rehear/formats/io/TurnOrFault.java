package dev.rehear.formats.io;

import dev.rehear.Turn;
import org.jspecify.annotations.Nullable;

/** What a reader makes of one record. */
public sealed interface TurnOrFault {
  /**
   * A turn and where it stood.
   *
   * @param turn what was read
   * @param file the input's name
   * @param line the line on which it began, from 1
   */
  record Good(Turn turn, String file, long line) implements TurnOrFault {}

  /**
   * A record that could not be read.
   *
   * @param id its id, if that much was readable
   * @param fault its place and cause
   */
  record Bad(@Nullable String id, InputException fault) implements TurnOrFault {}
}
