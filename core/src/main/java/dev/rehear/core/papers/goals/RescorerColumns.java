package dev.rehear.core.papers.goals;

import dev.rehear.core.engine.Rows;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Columns;
import dev.rehear.core.pipeline.counts.Beliefs;
import java.util.List;

/** A goal's P_ANN, and those of P_B1 and P_B2 that the names ask for. */
final class RescorerColumns implements Columns {
  private final List<String> names;
  private final boolean byPrompt;
  private final boolean byHistory;
  private final Candidates candidates;
  private final GoalProposer proposer;
  private final Beliefs beliefs;

  RescorerColumns(
      List<String> names, Candidates candidates, GoalProposer proposer, Beliefs beliefs) {
    this.names = names;
    this.candidates = candidates;
    this.proposer = proposer;
    this.beliefs = beliefs;
    byPrompt = names.contains(GoalMethod.PROMPT);
    byHistory = names.contains(GoalMethod.HISTORY);
  }

  @Override
  public List<String> names() {
    return names;
  }

  @Override
  public void fill(Rows rows) {
    int prompt = candidates.evidence().prompt();
    int previous = candidates.evidence().previous();
    for (int row = 0; row < rows.size(); row++) {
      rows.at(row, 0).put(proposer.goalProbability(row));
      if (byPrompt) {
        rows.put(beliefs.givenPrompt(candidates.goal(row), prompt));
      }
      if (byHistory) {
        rows.put(beliefs.givenHistory(candidates.goal(row), prompt, previous));
      }
    }
  }
}
