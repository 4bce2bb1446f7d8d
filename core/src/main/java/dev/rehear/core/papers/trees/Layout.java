package dev.rehear.core.papers.trees;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * Which hypotheses become candidates.
 *
 * @param structured whether they are grouped by interpretation; if not, all are in one group
 * @param groups the most groups
 * @param hypotheses the most hypotheses in each
 */
public record Layout(boolean structured, int groups, int hypotheses) {
  /** The first hypotheses, as they come. */
  public static Layout standard(int hypotheses) {
    return new Layout(false, 1, hypotheses);
  }

  /** The first hypotheses of each of the first interpretations. */
  public static Layout structured(int interpretations, int hypotheses) {
    return new Layout(true, interpretations, hypotheses);
  }

  static Layout read(ModelInput in) {
    boolean structured = in.readBoolean();
    int groups = in.readInt(1, Candidates.CAPACITY);
    return new Layout(structured, groups, in.readInt(1, Candidates.CAPACITY / groups));
  }

  void write(ModelOutput out) {
    out.writeBoolean(structured);
    out.writeInt(groups);
    out.writeInt(hypotheses);
  }

  int capacity() {
    return groups * hypotheses;
  }
}
