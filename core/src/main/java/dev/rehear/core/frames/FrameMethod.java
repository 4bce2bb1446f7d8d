package dev.rehear.core.frames;

import dev.rehear.core.lexicon.Lexicon;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Recipe;
import dev.rehear.core.pipeline.Sheet;
import dev.rehear.core.scoring.Forest;
import dev.rehear.core.scoring.Mlp;
import dev.rehear.core.scoring.StoredScorer;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.ArrayList;
import java.util.List;

/** The default method's weights. */
public record FrameMethod(Knowledge knowledge, StoredScorer claimScorer, Mlp frameScorer)
    implements Method {
  public static final String KIND = "frames";

  /** The columns of a claim's row, each named by its group and a dot. */
  public static final List<String> CLAIM_COLUMNS =
      join(DetectorColumns.NAMES, ValueColumns.NAMES, PromptColumns.NAMES, ListColumns.NAMES);

  /** The columns of a frame's row. */
  public static final List<String> FRAME_COLUMNS =
      join(
          JointColumns.NAMES,
          SpanColumns.NAMES,
          BeliefColumns.NAMES,
          HypothesisColumns.NAMES,
          ListColumns.NAMES);

  public static FrameMethod read(ModelInput in, Lexicon lexicon) {
    Knowledge knowledge = Knowledge.read(in, lexicon);
    int claimColumns = readColumns(in, CLAIM_COLUMNS);
    StoredScorer claimScorer =
        in.readBoolean() ? Forest.read(in, claimColumns) : Mlp.read(in, claimColumns, 1);
    return new FrameMethod(knowledge, claimScorer, Mlp.read(in, readColumns(in, FRAME_COLUMNS), 1));
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public void write(ModelOutput out) {
    knowledge.write(out);
    out.writeStrings(CLAIM_COLUMNS);
    out.writeBoolean(claimScorer instanceof Forest);
    claimScorer.write(out);
    out.writeStrings(FRAME_COLUMNS);
    frameScorer.write(out);
  }

  @Override
  public Recipe bind(Candidates candidates) {
    FrameProposer proposer = new FrameProposer(knowledge, claimScorer, candidates);
    Sheet sheet =
        new Sheet(
            List.of(
                new JointColumns(candidates, proposer),
                new SpanColumns(candidates),
                new BeliefColumns(candidates, knowledge.beliefs(), knowledge.shapes()),
                new HypothesisColumns(candidates, knowledge.trigrams()),
                new ListColumns(candidates.evidence())));
    return new Recipe(proposer, sheet, frameScorer, new FramePicker(candidates));
  }

  private static int readColumns(ModelInput in, List<String> columns) {
    ModelInput.check(in.readStrings().equals(columns), "a scorer has unknown columns");
    return columns.size();
  }

  @SafeVarargs
  private static List<String> join(List<String>... groups) {
    List<String> names = new ArrayList<>();
    for (List<String> group : groups) {
      names.addAll(group);
    }
    return List.copyOf(names);
  }
}
