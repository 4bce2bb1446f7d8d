package dev.rehear.cli;

import dev.rehear.Model;
import dev.rehear.Turn;
import java.util.HashSet;
import java.util.Set;

/** Names, once each, the types in turns' {@code values} that a model lacks. Thread-safe. */
final class UnknownTypes {
  /** A client that makes up a name for every call must not fill the heap or the log. */
  private static final int MOST_NAMES = 100;

  private static final int LONGEST_NAME = 100;

  private final Terminal terminal;
  private final Set<String> named = new HashSet<>();

  UnknownTypes(Terminal terminal) {
    this.terminal = terminal;
  }

  void check(Model model, Turn turn) {
    for (String type : turn.values().keySet()) {
      if (!model.types().contains(type)) {
        name(type.substring(0, Math.min(type.length(), LONGEST_NAME)), model);
      }
    }
  }

  private synchronized void name(String type, Model model) {
    if (named.size() < MOST_NAMES && named.add(type)) {
      terminal.note(
          "the values of '"
              + type
              + "' are ignored: the model has no such type, only "
              + model.types());
    }
  }
}
