package dev.rehear.core.pipeline.detectors;

import dev.rehear.features.ngrams.NgramIndex;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.vectors.SubwordIndex;
import java.util.List;

/**
 * A linear classifier of goals over words, their pieces and their runs of letters. It was learned
 * on word vectors, and those are multiplied into its rows, so serving only adds rows. Immutable.
 */
public final class GoalClassifier {
  private final SubwordIndex index;
  private final WeightRows rows;
  private final float step;
  private final float[] squares;
  private final List<Exemplars> exemplars;
  private final Shares shares;

  /**
   * What the logits of each model are multiplied by, to add up to a goal's.
   *
   * @param detectors for the n-gram detectors
   * @param classifier for this classifier
   */
  public record Shares(float detectors, float classifier) {}

  private GoalClassifier(
      SubwordIndex index,
      WeightRows rows,
      float step,
      float[] squares,
      List<Exemplars> exemplars,
      Shares shares) {
    this.index = index;
    this.rows = rows;
    this.step = step;
    this.squares = squares;
    this.exemplars = exemplars;
    this.shares = shares;
  }

  /**
   * Takes the arrays over.
   *
   * @param levels each input's weight for each goal, in steps
   * @param squares each input's squared length; negated for one that training never met
   * @param exemplars those of each goal, or none at all
   */
  public static GoalClassifier of(
      SubwordIndex index, byte[] levels, float step, float[] squares, List<Exemplars> exemplars) {
    WeightRows rows = WeightRows.of(levels, levels.length / index.size());
    return new GoalClassifier(index, rows, step, squares, exemplars, new Shares(0, 1));
  }

  public static GoalClassifier read(ModelInput in, NgramIndex ngrams, int goals) {
    SubwordIndex index = SubwordIndex.read(in, ngrams);
    return new GoalClassifier(
        index,
        WeightRows.read(in, index.size(), goals),
        in.readFloat(),
        in.readFloats(index.size()),
        Exemplars.readAll(in, goals),
        new Shares(in.readFloat(), in.readFloat()));
  }

  public void write(ModelOutput out) {
    index.write(out);
    rows.write(out);
    out.writeFloat(step);
    out.writeFloats(squares);
    out.writeList(exemplars, Exemplars::write);
    out.writeFloat(shares.detectors);
    out.writeFloat(shares.classifier);
  }

  public GoalClassifier with(Shares other) {
    return new GoalClassifier(index, rows, step, squares, exemplars, other);
  }

  SubwordIndex index() {
    return index;
  }

  WeightRows rows() {
    return rows;
  }

  float step() {
    return step;
  }

  float[] squares() {
    return squares;
  }

  List<Exemplars> exemplars() {
    return exemplars;
  }

  Shares shares() {
    return shares;
  }
}
