package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.counts.Beliefs;
import dev.rehear.core.pipeline.counts.Shapes;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.measures.FastMath;

/** How much each frame was to be expected, before a word was heard. */
final class BeliefColumns implements ColumnFiller {

  private final Candidates candidates;
  private final Beliefs beliefs;
  private final Shapes shapes;

  BeliefColumns(FrameProposer proposer) {
    candidates = proposer.candidates();
    beliefs = proposer.stage().models().beliefs();
    shapes = proposer.stage().models().shapes();
  }

  @Override
  public void fill(FeatureTable table) {
    Evidence evidence = candidates.evidence();
    int prompt = evidence.prompt();
    int lastGoal = -1;
    float byPrompt = Float.NaN;
    float byHistory = Float.NaN;
    for (int row = 0; row < table.rows(); row++) {
      int goal = candidates.goal(row);
      if (goal != lastGoal) {
        lastGoal = goal;
        float givenPrompt = beliefs.givenPrompt(goal, prompt);
        byPrompt = FastMath.log(givenPrompt);
        byHistory =
            FastMath.log(beliefs.givenHistory(goal, prompt, evidence.previous(), givenPrompt));
      }
      long shape = Shapes.goalKey(goal);
      for (long rest = candidates.members(row); rest != 0; rest &= rest - 1) {
        shape += Shapes.labelKey(candidates.claims().label(Long.numberOfTrailingZeros(rest)));
      }
      table
          .row(row)
          .put(Column.BELIEF_PROMPT, byPrompt)
          .put(Column.BELIEF_HISTORY, byHistory)
          .put(Column.SHAPE_OVERALL, shapes.logShare(shape))
          .put(Column.SHAPE_PROMPT, shapes.logShare(shape, prompt));
    }
  }
}
