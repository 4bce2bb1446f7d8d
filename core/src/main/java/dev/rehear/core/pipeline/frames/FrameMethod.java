package dev.rehear.core.pipeline.frames;

import dev.rehear.core.engine.Forest;
import dev.rehear.core.engine.Mlp;
import dev.rehear.core.engine.StoredScorer;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Stages;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.store.SectionReader;
import dev.rehear.features.store.SectionWriter;
import java.util.List;

/** The default method's weights, with the columns that each of its two scorers takes. */
public record FrameMethod(
    BaseModels models,
    List<Column> claimColumns,
    StoredScorer claimScorer,
    List<Column> frameColumns,
    Mlp frameScorer)
    implements Method {
  public static final String KIND = "frames";

  public static FrameMethod read(SectionReader sections, Lexicon lexicon) {
    BaseModels models = BaseModels.read(sections, lexicon);
    List<Column> ofClaims = sections.read("claim-columns", in -> Column.read(in, Column.OF_CLAIMS));
    StoredScorer claimScorer = sections.read("claim-scorer", in -> readScorer(in, ofClaims.size()));
    List<Column> ofFrames = sections.read("frame-columns", in -> Column.read(in, Column.OF_FRAMES));
    Mlp frameScorer = sections.read("frame-scorer", in -> Mlp.read(in, ofFrames.size(), 1));
    return new FrameMethod(models, ofClaims, claimScorer, ofFrames, frameScorer);
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public void write(SectionWriter sections) {
    models.write(sections);
    sections.write("claim-columns", out -> out.writeEntries(claimColumns));
    sections.write("claim-scorer", this::writeScorer);
    sections.write("frame-columns", out -> out.writeEntries(frameColumns));
    sections.write("frame-scorer", frameScorer::write);
  }

  @Override
  public Stages bind(Candidates candidates) {
    FrameProposer proposer = new FrameProposer(this, candidates);
    return new Stages(
        proposer,
        FeatureTable.ofFrames(frameColumns, proposer),
        frameScorer,
        new FramePicker(candidates, proposer));
  }

  private static StoredScorer readScorer(ModelInput in, int columns) {
    return in.readBoolean() ? Forest.read(in, columns) : Mlp.read(in, columns, 1);
  }

  private void writeScorer(ModelOutput out) {
    out.writeBoolean(claimScorer instanceof Forest);
    claimScorer.write(out);
  }
}
