package dev.rehear.formats.decoders;

import dev.rehear.Hypothesis;
import dev.rehear.Lattice;
import dev.rehear.WordGraph;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Location;
import java.util.List;

/** What the readers of lattices share. */
final class Graphs {
  private Graphs() {}

  /**
   * Refuses a line that brings the number of links or nodes to {@code size}, if that is too many.
   */
  static void checkSize(int size, TextLine line) throws InputException {
    if (size > Lattice.MAX_LINKS) {
      throw line.error("the lattice is past the limit of " + Lattice.MAX_LINKS + " links or nodes");
    }
  }

  /**
   * The best paths of a lattice that begins at {@code start}, which must have one if it has links.
   */
  static List<Hypothesis> bestPaths(WordGraph graph, int count, Location start)
      throws InputException {
    List<Hypothesis> paths;
    try {
      paths = new Lattice().set(graph).bestPaths(count);
    } catch (IllegalStateException e) {
      throw start.error(String.valueOf(e.getMessage()));
    }
    if (paths.isEmpty() && !graph.links().isEmpty()) {
      throw start.error("no path leads from the lattice's start to its end");
    }
    return paths;
  }
}
