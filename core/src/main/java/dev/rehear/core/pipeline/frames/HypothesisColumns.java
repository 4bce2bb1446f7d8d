package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.measures.DeltaLoop;
import dev.rehear.features.measures.TrigramSet;

/** The first paper's measures of the hypothesis that says each frame best: R, LC and AC. */
final class HypothesisColumns implements ColumnFiller {

  private final Candidates candidates;
  private final TrigramSet trigrams;

  HypothesisColumns(FrameProposer proposer) {
    candidates = proposer.candidates();
    trigrams = proposer.stage().models().trigrams();
  }

  @Override
  public void fill(FeatureTable table) {
    Evidence evidence = candidates.evidence();
    int measured = -1;
    float coverage = Float.NaN;
    float deltaLoop = Float.NaN;
    for (int row = 0; row < table.rows(); row++) {
      int hypothesis = candidates.hypothesis(row);
      if (hypothesis != measured) {
        measured = hypothesis;
        coverage = trigrams.coverage(evidence.words(), hypothesis);
        if (evidence.list().timedWords() > 0) {
          deltaLoop = DeltaLoop.mean(evidence.list(), evidence.words(), hypothesis);
        }
      }
      table
          .row(row)
          .put(Column.RANK_INVERSE, 1f / (hypothesis + 1))
          .put(Column.LINGUISTIC_COVERAGE, coverage)
          .put(Column.ACOUSTIC_MEAN, deltaLoop);
    }
  }
}
