package dev.rehear.features.evidence;

import dev.rehear.features.lattice.LatticeRescorer;
import dev.rehear.features.lattice.LatticeSearch;
import dev.rehear.features.lattice.Links;
import dev.rehear.features.lexicon.LatticeGuide;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.turn.Input;
import java.util.function.IntToDoubleFunction;

/** Draws the list that a model reads from a turn's lattice. Reusable and not thread-safe. */
public final class LatticeLister {
  private final Lexicon lexicon;
  private final LatticeGuide guide;
  private final LatticeRescorer rescorer;
  private final LatticeSearch search;
  private final Hypotheses list = new Hypotheses();
  private final IntToDoubleFunction boost = this::boost;
  private int boostedPrompt;

  public LatticeLister(Lexicon lexicon) {
    this.lexicon = lexicon;
    guide = lexicon.lattices();
    rescorer = new LatticeRescorer(lexicon.tokenizer(), guide.rescoring());
    search = new LatticeSearch(lexicon.tokenizer());
  }

  /**
   * The list, valid until the next call.
   *
   * @param prompt the number of the prompt whose usual answers are boosted, or -1
   */
  public Hypotheses draw(Input input, int prompt) {
    // Boosts are in the units of the scores that training saw most.
    boostedPrompt = guide.weights().isUsual(input.recognizer().get()) ? prompt : -1;
    Links links = rescorer.rescore(input.links(), input.list());
    search.structured(links, lexicon.transducer(), boost, guide.shape(), list);
    return list;
  }

  /** The {@link LatticeRescorer#misfit} of the last lattice. */
  double misfit() {
    return rescorer.misfit();
  }

  private double boost(int label) {
    return guide.boost(boostedPrompt, label);
  }
}
