package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.detectors.Detection;
import dev.rehear.core.pipeline.detectors.GoalScores;

/** What the classifier of goals says of each frame's goal, and of how the turn was heard. */
final class GoalColumns implements ColumnFiller {
  private final Candidates candidates;
  private final Detection detection;

  GoalColumns(FrameProposer proposer) {
    candidates = proposer.candidates();
    detection = proposer.stage().detection();
  }

  @Override
  public void fill(FeatureTable table) {
    GoalScores scores = detection.scores();
    for (int row = 0; scores != null && row < table.rows(); row++) {
      table
          .row(row)
          .put(Column.GOAL_LOGIT, scores.logit(candidates.goal(row)))
          .put(Column.GOAL_LEAD, scores.lead(candidates.goal(row)))
          .put(Column.GOAL_LENGTH, scores.length())
          .put(Column.GOAL_NOVELTY, scores.novelty())
          .put(Column.GOAL_DISAGREEMENT, scores.disagreement());
    }
  }
}
