package dev.rehear.formats.results;

import dev.rehear.Action;
import dev.rehear.Reason;

/** How every kind of output spells actions and reasons. */
final class Keywords {
  private Keywords() {}

  static String of(Action action) {
    return switch (action) {
      case ACCEPT -> "accept";
      case CONFIRM -> "confirm";
      case CLARIFY -> "clarify";
      case REJECT -> "reject";
    };
  }

  static String of(Reason reason) {
    return switch (reason) {
      case NO_INPUT -> "no-input";
      case NO_MATCH -> "no-match";
      case UNSURE -> "unsure";
      case LIMIT -> "limit";
    };
  }
}
