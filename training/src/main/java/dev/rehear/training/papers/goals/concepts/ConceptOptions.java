package dev.rehear.training.papers.goals.concepts;

import dev.rehear.core.papers.goals.concepts.ConceptModel;
import dev.rehear.training.corpus.Options;
import java.util.List;
import java.util.Map;

/** How concepts are extracted; {@link #HELP} describes each component. */
public record ConceptOptions(
    String states, String merge, int sequences, boolean grammars, List<String> strategies) {
  public static final Map<String, String> HELP =
      Map.of(
          "states",
          "the dialogue states with a semantic model of their own: prompt (default), goal or none",
          "merge",
          "how the states' models are merged: interpolation (default) or maximum",
          "sequences",
          "tag sequences kept for each hypothesis (5)",
          "grammars",
          "rescore those sequences by each concept's grammar: on (default) or off",
          "strategies",
          "more uses of the prompt, joined by +: i1 (word model), i3 (rescore the tag sequences),"
              + " i4 (the goal network's inputs); none by default");

  public static ConceptOptions of(Options options) {
    return new ConceptOptions(
        options.choice("states", "prompt", List.of("prompt", "goal", "none")),
        options.choice("merge", "interpolation", List.of("interpolation", "maximum")),
        options.number("sequences", 5, 1, ConceptModel.MOST_SEQUENCES),
        options.choice("grammars", "on", List.of("on", "off")).equals("on"),
        options.subset("strategies", List.of(), List.of("i1", "i3", "i4")));
  }
}
