package dev.rehear.formats;

import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Messages;
import java.io.IOException;

/** Input that cannot be read. The message is {@code file:line: cause}, and safe to print. */
public final class FormatException extends IOException {
  private static final long serialVersionUID = 1;

  /** A fault of a whole file. */
  public FormatException(String file, String cause) {
    super(Messages.printable(file + ": " + cause));
  }

  /** A fault on one line, counted from 1. */
  public FormatException(String file, long line, String cause) {
    this(file + ":" + line, cause);
  }

  FormatException(InputException fault) {
    super(fault.getMessage(), fault);
  }

  /** Work that reads input. */
  interface Reading<T> {
    T run() throws IOException;
  }

  /** Does the work, and throws a fault in its input as this, the API's type. */
  static <T> T from(Reading<T> reading) throws IOException {
    try {
      return reading.run();
    } catch (InputException fault) {
      throw new FormatException(fault);
    }
  }
}
