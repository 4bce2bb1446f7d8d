package dev.rehear.serve;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link Server} is set up.
 *
 * @param model the model's file, which is read again whenever it changes
 * @param host the address to listen on
 * @param port the port, or 0 for any that is free
 * @param token what clients must send as {@code Authorization: Bearer}; needed off loopback
 * @param log a file to which turns are added
 */
public record ServerOptions(
    Path model, String host, int port, @Nullable String token, @Nullable Path log) {
  private static final int HIGHEST_PORT = 65_535;

  /** Checks the port and the token. */
  public ServerOptions {
    if (port < 0 || port > HIGHEST_PORT) {
      throw new IllegalArgumentException("the port must be from 0 to 65535, not " + port);
    }
    if (token != null && !token.matches("[!-~]+")) {
      throw new IllegalArgumentException("the token must be one word of printable ASCII");
    }
  }

  /** Leaves the token out. */
  @Override
  public String toString() {
    return model + " at " + host + ":" + port;
  }
}
