package dev.rehear.serve;

import dev.rehear.Model;
import dev.rehear.Turn;

/** What a {@link Server} asks and tells the program that runs it, from any thread. */
@FunctionalInterface
public interface ServerListener {
  /** Takes a line for the operator, such as why a new model was not taken up. */
  void note(String message);

  /** The model to serve for one that was just read, such as the same with another policy. */
  default Model prepare(Model model) {
    return model;
  }

  /** Sees each turn before it is answered. */
  default void received(Model model, Turn turn) {}
}
