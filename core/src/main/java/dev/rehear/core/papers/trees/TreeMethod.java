package dev.rehear.core.papers.trees;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Stages;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.store.SectionWriter;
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
  public void write(SectionWriter sections) {
    sections.write(KIND, this::writeWeights);
  }

  private void writeWeights(ModelOutput out) {
    labelling.write(out);
    trees.write(out);
    strategy.write(out);
    calibrations.write(out);
  }

  @Override
  public Stages bind(Candidates candidates) {
    ListProposer list = new ListProposer(labelling.concepts(), labelling.layout(), candidates);
    MeasureColumns columns = new MeasureColumns(list, labelling);

    Consumer<float[]> claimScorer = scores -> trees.claims().score(columns.claimRows(), scores);
    return new Stages(
        list,
        columns,
        trees.candidates(),
        new ListPicker(list, claimScorer, strategy, calibrations));
  }
}
