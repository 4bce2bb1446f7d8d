package dev.rehear.core.papers.goals;

import dev.rehear.core.papers.goals.rescoring.Rescorer;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Stages;
import dev.rehear.core.pipeline.counts.Beliefs;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.store.SectionWriter;
import java.util.List;

/**
 * The weights of {@code goal-ann} or of a method that rescores its goals.
 *
 * @param columns what the rescorer sees: some of {@link #COLUMNS} in order, the first among them
 */
public record GoalMethod(
    Understanding understanding,
    Beliefs beliefs,
    List<String> columns,
    Rescorer rescorer,
    GoalCalibrations calibrations)
    implements Method {
  public static final String KIND = "goals";

  /** The column of P_ANN. */
  public static final String NETWORK = "goal.network";

  /** The column of P_B1. */
  static final String PROMPT = "belief.prompt";

  /** The column of P_B2. */
  static final String HISTORY = "belief.history";

  public static final List<String> COLUMNS = List.of(NETWORK, PROMPT, HISTORY);

  public static GoalMethod read(ModelInput in, Lexicon lexicon) {
    Understanding understanding = Understanding.read(in, lexicon);
    Beliefs beliefs = Beliefs.read(in, lexicon.schema().goals().size());
    List<String> columns = in.readStrings();
    ModelInput.check(
        columns.contains(NETWORK)
            && COLUMNS.stream().filter(columns::contains).toList().equals(columns),
        "a rescorer has unknown columns");
    return new GoalMethod(
        understanding,
        beliefs,
        columns,
        Rescorer.read(in, columns.size()),
        GoalCalibrations.read(in));
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public void write(SectionWriter sections) {
    sections.write(KIND, this::writeWeights);
  }

  private void writeWeights(ModelOutput out) {
    understanding.write(out);
    beliefs.write(out);
    out.writeStrings(columns);
    rescorer.write(out);
    calibrations.write(out);
  }

  @Override
  public Stages bind(Candidates candidates) {
    GoalProposer proposer = new GoalProposer(understanding, candidates);

    return new Stages(
        proposer,
        new RescorerColumns(columns, candidates, proposer, beliefs),
        rescorer,
        new GoalPicker(candidates, proposer, calibrations));
  }

  /** The same with other calibrations. */
  public GoalMethod with(GoalCalibrations calibrated) {
    return new GoalMethod(understanding, beliefs, columns, rescorer, calibrated);
  }
}
