package dev.rehear.formats.io;

import java.io.IOException;

/**
 * Input that cannot be read. The message is {@code file:line: cause}, and safe to print. The API
 * hands it to its callers as a {@code FormatException}.
 */
public final class InputException extends IOException {
  private static final long serialVersionUID = 1;

  /** A fault of a whole file. */
  public InputException(String file, String cause) {
    super(Messages.printable(file + ": " + cause));
  }

  /** A fault on one line, counted from 1. */
  public InputException(String file, long line, String cause) {
    this(file + ":" + line, cause);
  }
}
