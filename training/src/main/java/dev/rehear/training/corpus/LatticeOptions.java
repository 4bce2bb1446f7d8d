package dev.rehear.training.corpus;

import dev.rehear.features.lattice.ListShape;
import java.util.List;
import java.util.Map;

/**
 * How a model draws lists from lattices.
 *
 * @param used false if a turn's own list is read wherever it has one
 * @param boost the share of the learned boosts that is applied
 * @param phrasing how much of a path's score one nat of the domain's phrasing is worth
 */
public record LatticeOptions(ListShape shape, boolean used, double boost, double phrasing) {
  private static final List<String> LISTS = List.of("mixed", "structured", "standard", "off");

  /** The options that every method has, each with a line of help. */
  public static Map<String, String> help(String usualList) {
    return Map.of(
        "lattice",
        "the list to draw from a lattice: mixed, structured, standard, or off to prefer a turn's own list ("
            + usualList
            + ")",
        "lattice-paths",
        "the best word strings in a mixed or standard list (12)",
        "lattice-interpretations",
        "the best interpretations in a mixed (8) or structured (3) list",
        "lattice-hypotheses",
        "the word strings for each interpretation in a mixed (1) or structured (4) list",
        "lattice-boost",
        "how strongly to favour the concepts that a prompt expects, in percent (100)",
        "lattice-phrasing",
        "how strongly to favour the word order of the transcripts, in percent; 0 for not at all (300)");
  }

  /** Reads the options, with the method's own choice of list unless another is given. */
  public static LatticeOptions of(Options options, String usualList) {
    String list = options.choice("lattice", usualList, LISTS);
    boolean structured = list.equals("structured");
    int paths = options.number("lattice-paths", 12, 1, ListShape.MOST);
    int interpretations =
        options.number("lattice-interpretations", structured ? 3 : 8, 1, ListShape.MOST);
    int hypotheses = options.number("lattice-hypotheses", structured ? 4 : 1, 1, ListShape.MOST);
    ListShape shape =
        switch (list) {
          case "structured" -> ListShape.structured(interpretations, hypotheses);
          case "standard" -> new ListShape(1, 1, paths, false, true);
          default -> new ListShape(interpretations, hypotheses, paths, true, true);
        };
    return new LatticeOptions(
        shape,
        !list.equals("off"),
        options.number("lattice-boost", 100, 0, 1000) / 100.0,
        options.number("lattice-phrasing", 300, 0, 10_000) / 100.0);
  }
}
