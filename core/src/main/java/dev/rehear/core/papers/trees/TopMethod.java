package dev.rehear.core.papers.trees;

import dev.rehear.core.engine.Rows;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Columns;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Stages;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.store.SectionWriter;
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
  public void write(SectionWriter sections) {
    sections.write(KIND, this::writeWeights);
  }

  private void writeWeights(ModelOutput out) {
    concepts.write(out);
    calibrations.write(out);
  }

  @Override
  public Stages bind(Candidates candidates) {
    ListProposer list = new ListProposer(concepts, Layout.standard(1), candidates);
    return new Stages(
        list,
        new DetectorColumn(list),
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
    public void fill(Rows rows) {
      rows.set(0, 0, list.reading(0).conceptsProbability());
    }
  }
}
