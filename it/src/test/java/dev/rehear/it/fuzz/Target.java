package dev.rehear.it.fuzz;

import java.io.IOException;
import java.util.List;

/**
 * Something that takes bytes from outside.
 *
 * @param seeds sound inputs for a fuzzer to start from
 * @param use what a host does with an input
 */
record Target(List<byte[]> seeds, Use use) {
  interface Use {
    /** Says whether the input was taken, and not refused. Throws if a promise is broken. */
    boolean takes(byte[] input) throws IOException;
  }

  static Target named(String name) throws IOException {
    return switch (name) {
      case "slf" -> TextTargets.slf();
      case "kaldi" -> TextTargets.kaldi();
      case "pocketsphinx" -> TextTargets.pocketSphinx();
      case "arpa" -> TextTargets.arpa();
      case "jsgf" -> TextTargets.jsgf();
      case "replies" -> FileTargets.replies();
      case "files" -> FileTargets.files();
      case "model" -> ServingTargets.model();
      case "interpret" -> ServingTargets.interpret();
      case "turns" -> ServingTargets.turns();
      default -> throw new IllegalArgumentException("there is no target named " + name);
    };
  }
}
