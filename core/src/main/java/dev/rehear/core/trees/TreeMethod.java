package dev.rehear.core.trees;

import dev.rehear.core.lexicon.Lexicon;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Recipe;
import dev.rehear.core.pipeline.Sheet;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.List;
import java.util.function.Consumer;

/** The paper's method: a decision tree rescores a standard or structured list. */
public record TreeMethod(
    Labelling labelling, DecisionTrees trees, Strategy strategy, ListCalibrations calibrations)
    implements Method {
  public static final String KIND = "tree";

  public static TreeMethod read(ModelInput in, Lexicon lexicon) {
    Labelling labelling = Labelling.read(in, lexicon);
    return new TreeMethod(
        labelling,
        DecisionTrees.read(in, labelling.layout()),
        Strategy.read(in),
        ListCalibrations.read(in));
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public void write(ModelOutput out) {
    labelling.write(out);
    trees.write(out);
    strategy.write(out);
    calibrations.write(out);
  }

  @Override
  public Recipe bind(Candidates candidates) {
    ListProposer list = new ListProposer(labelling.concepts(), labelling.layout(), candidates);
    MeasureColumns columns = new MeasureColumns(list, labelling);
    Sheet sheet = new Sheet(List.of(columns));
    Consumer<float[]> claimScorer =
        scores -> trees.claims().score(columns.claimRows(sheet.rows()), scores);
    return new Recipe(
        list, sheet, trees.candidates(), new ListPicker(list, claimScorer, strategy, calibrations));
  }
}
