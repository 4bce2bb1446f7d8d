package dev.rehear.formats.io;

import dev.rehear.Turn;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.TurnRecord;

/**
 * Where something was read.
 *
 * @param file the input's name
 * @param line counted from 1
 */
public record Location(String file, long line) {
  /** A fault here. */
  public FormatException error(String cause) {
    return new FormatException(file, line, cause);
  }

  /** The record of a turn that begins here. */
  public TurnRecord.Good record(Turn turn) {
    return new TurnRecord.Good(turn, file, line);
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
