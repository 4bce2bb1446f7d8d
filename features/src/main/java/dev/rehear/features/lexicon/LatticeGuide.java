package dev.rehear.features.lexicon;

import dev.rehear.features.lattice.ListShape;
import dev.rehear.features.lattice.Rescoring;
import dev.rehear.features.measures.ListWeights;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.List;

/** What a model knows about drawing a list from a lattice. Immutable. */
public final class LatticeGuide {
  private final ListShape shape;
  private final boolean preferred;
  private final LatticeCues cues;
  private final float[] boosts;
  private final ListWeights weights;
  private final Rescoring rescoring;

  /**
   * Keeps the array.
   *
   * @param preferred whether a turn that has a list as well is read from its lattice
   * @param boosts for each prompt and then each label of the cues; or empty
   * @param weights for the drawn lists, whose scores have another scale than a recognizer's list
   */
  public LatticeGuide(
      ListShape shape,
      boolean preferred,
      LatticeCues cues,
      float[] boosts,
      ListWeights weights,
      Rescoring rescoring) {
    this.shape = shape;
    this.preferred = preferred;
    this.cues = cues;
    this.boosts = boosts;
    this.weights = weights;
    this.rescoring = rescoring;
  }

  /** Takes a lattice's best path and no more, until something is learned. */
  public static LatticeGuide bestPath(Schema schema) {
    LatticeCues none = new LatticeCues(schema.types().size(), new long[0], new int[0]);
    return new LatticeGuide(
        ListShape.structured(1, 1),
        false,
        none,
        new float[0],
        new ListWeights(1, List.of()),
        Rescoring.NONE);
  }

  static LatticeGuide read(ModelInput in, Schema schema) {
    ListShape shape = ListShape.read(in);
    boolean preferred = in.readBoolean();
    LatticeCues cues = LatticeCues.read(in, schema.types().size());
    float[] boosts = in.readFloats();
    ModelInput.check(
        boosts.length == 0 || boosts.length == (long) schema.prompts().size() * cues.labels(),
        "the boosts do not fit the prompts");
    ListWeights weights = ListWeights.read(in);
    Rescoring rescoring = in.format() > 1 ? Rescoring.read(in) : Rescoring.NONE;
    return new LatticeGuide(shape, preferred, cues, boosts, weights, rescoring);
  }

  void write(ModelOutput out) {
    shape.write(out);
    out.writeBoolean(preferred);
    cues.write(out);
    out.writeFloats(boosts);
    weights.write(out);
    rescoring.write(out);
  }

  public ListShape shape() {
    return shape;
  }

  public boolean isPreferred() {
    return preferred;
  }

  /** Whether training had lattices, so that serving will have them too. */
  public boolean expectsLattices() {
    return preferred && !weights.isAssumed();
  }

  public Rescoring rescoring() {
    return rescoring;
  }

  public LatticeCues cues() {
    return cues;
  }

  /** What a phrase with this label adds to a path after this prompt, which is -1 if unknown. */
  public float boost(int prompt, int label) {
    return prompt < 0 || boosts.length == 0 ? 0 : boosts[prompt * cues.labels() + label];
  }

  public ListWeights weights() {
    return weights;
  }
}
