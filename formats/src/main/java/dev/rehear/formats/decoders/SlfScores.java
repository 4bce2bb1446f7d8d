package dev.rehear.formats.decoders;

import dev.rehear.WordGraph;
import dev.rehear.formats.decoders.SlfLattice.Link;
import java.util.HashMap;
import java.util.Map;

/** The ways to make one score for each link of what an SLF lattice says about it. */
final class SlfScores {
  /** The weight of acoustic scores in PocketSphinx's search, by the default {@code -bestpathlw}. */
  private static final double SPHINX_SEARCH_SCALE = 1 / 9.5;

  /** Their weight in its posteriors, by the default {@code -ascale}. */
  private static final double SPHINX_POSTERIOR_SCALE = 1 / 20.0;

  /**
   * In the posteriors, the word after a pause is scored as if the best word came before the pause,
   * whichever did. Left free, a pause would join words that the language model keeps apart.
   */
  private static final double SPHINX_PAUSE_PENALTY = -4;

  private final SlfLattice lattice;
  private final double givenScale;

  /** {@code givenScale} is an acoustic scale to use in place of the file's, or NaN. */
  SlfScores(SlfLattice lattice, double givenScale) {
    this.lattice = lattice;
    this.givenScale = givenScale;
  }

  /** The lattice with the scores that the file's own scales give. */
  WordGraph scaled() {
    if (hasLikelihoods()) {
      return lattice.graph(this::scaledSum);
    }
    return needsPosteriors() ? byPosteriors() : lattice.graph(link -> Double.NaN);
  }

  /** The lattice with the scores that say most. */
  WordGraph bestInformed() {
    return needsPosteriors() ? byPosteriors() : scaled();
  }

  private boolean hasLikelihoods() {
    return lattice.links().stream()
        .anyMatch(link -> !Double.isNaN(link.acoustic()) || !Double.isNaN(link.language()));
  }

  /** Whether only posteriors hold the language model's opinion, as in PocketSphinx's lattices. */
  private boolean needsPosteriors() {
    return lattice.links().stream()
        .allMatch(link -> Double.isNaN(link.language()) && Double.isFinite(link.posterior()));
  }

  private double scaledSum(Link link) {
    SlfHeader header = lattice.header();
    return orZero(link.acoustic() * givenScaleOr(header.acousticScale))
        + orZero(link.language() * header.languageScale)
        + orZero(link.pronunciation() * header.pronunciationScale)
        + (lattice.isPause(link) ? 0 : header.wordPenalty());
  }

  /**
   * A link scores its probability given the node that it leaves, so a path scores its posterior.
   */
  private WordGraph byPosteriors() {
    Map<Integer, Double> leaving = new HashMap<>();
    lattice.links().forEach(link -> leaving.merge(link.from(), link.posterior(), Double::sum));
    return lattice.graph(
        link ->
            Math.log(link.posterior() / leaving.getOrDefault(link.from(), 1.0))
                + (lattice.byPocketSphinx() ? towardsSearch(link) : 0));
  }

  /** Makes up for the ways in which PocketSphinx's posteriors differ from its own search. */
  private double towardsSearch(Link link) {
    return orZero(link.acoustic() * (givenScaleOr(SPHINX_SEARCH_SCALE) - SPHINX_POSTERIOR_SCALE))
        + (lattice.endsPause(link) ? SPHINX_PAUSE_PENALTY : 0);
  }

  private double givenScaleOr(double usual) {
    return Double.isNaN(givenScale) ? usual : givenScale;
  }

  private static double orZero(double score) {
    return Double.isNaN(score) ? 0 : score;
  }
}
