package dev.rehear.vectors;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** The files of this artifact, one for each language that has a table. */
public final class Tables {
  private Tables() {}

  /** The table of a language such as {@code en}, if there is one. */
  public static Optional<byte[]> read(String language) {
    try (InputStream in = Tables.class.getResourceAsStream(language + ".table")) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
