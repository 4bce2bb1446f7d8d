package dev.rehear.serve;

import java.time.Duration;

/**
 * What clients may ask of a server. Together these keep it within a heap of 128 MB.
 *
 * @param bodyBytes the longest body
 * @param freeBytes what any body may hold, so that huge ones never crowd an ordinary turn out
 * @param bufferedBytes the most that all unanswered requests hold together beyond that
 * @param connections the most connections that are served at once
 * @param deadline how long a request's head, and then its body, may take to arrive
 */
record Limits(int bodyBytes, int freeBytes, int bufferedBytes, int connections, Duration deadline) {
  static final Limits DEFAULT = new Limits(1 << 20, 8 << 10, 4 << 20, 1_000, Duration.ofSeconds(5));

  /** What a client is told that missed the deadline. */
  String tooSlow() {
    return "the request did not arrive within " + deadline.toMillis() + " ms";
  }
}
