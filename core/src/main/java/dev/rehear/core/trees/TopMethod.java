package dev.rehear.core.trees;

import dev.rehear.core.lexicon.Lexicon;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Columns;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Recipe;
import dev.rehear.core.pipeline.Sheet;
import dev.rehear.core.scoring.Rows;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.List;

/** The baseline: the detectors' frame for the first hypothesis, whatever the others say. */
public record TopMethod(HypothesisModel concepts, ListCalibrations calibrations) implements Method {
  public static final String KIND = "top";

  public static TopMethod read(ModelInput in, Lexicon lexicon) {
    return new TopMethod(HypothesisModel.read(in, lexicon), ListCalibrations.read(in));
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public void write(ModelOutput out) {
    concepts.write(out);
    calibrations.write(out);
  }

  @Override
  public Recipe bind(Candidates candidates) {
    ListProposer list = new ListProposer(concepts, Layout.standard(1), candidates);
    return new Recipe(
        list,
        new Sheet(List.of(new DetectorColumn(list))),
        (rows, scores) -> scores[0] = rows.get(0, 0),
        new ListPicker(list, scores -> scoreClaims(list, scores), Strategy.BEST, calibrations));
  }

  private static void scoreClaims(ListProposer list, float[] scores) {
    for (int claim = 0; claim < list.candidates().claims().size(); claim++) {
      scores[claim] = list.sourceItem(claim).probability();
    }
  }

  private record DetectorColumn(ListProposer list) implements Columns {
    @Override
    public List<String> names() {
      return List.of("detector.concepts");
    }

    @Override
    public void fill(Rows rows, int firstColumn) {
      rows.set(0, firstColumn, list.reading(0).conceptsProbability());
    }
  }
}
