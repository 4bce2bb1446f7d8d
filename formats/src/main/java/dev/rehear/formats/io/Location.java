package dev.rehear.formats.io;

import dev.rehear.Turn;

/**
 * Where something was read.
 *
 * @param file the input's name
 * @param line counted from 1
 */
public record Location(String file, long line) {
  /** A fault here. */
  public InputException error(String cause) {
    return new InputException(file, line, cause);
  }

  /** The record of a turn that begins here. */
  public TurnOrFault.Good record(Turn turn) {
    return new TurnOrFault.Good(turn, file, line);
  }

  /** The place so many lines further down. */
  public Location plus(long lines) {
    return new Location(file, line + lines);
  }

  @Override
  public String toString() {
    return file + ":" + line;
  }
}
