package dev.rehear.features.lexicon;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Names;
import java.util.List;
import java.util.stream.IntStream;

/** The numbering of a model's goals, labels, types and prompts. */
public final class Schema {
  /** The goal of a turn that means nothing here. */
  public static final String NONE_NAME = "none";

  /** Its number. */
  public static final int NONE = 0;

  /** Knows only that goal. */
  public static final Schema EMPTY =
      new Schema(new Names(List.of(NONE_NAME)), Names.NONE, List.of(), Names.NONE, Names.NONE);

  private final Names goals;
  private final Names types;
  private final Label[] labels;
  private final Names prompts;
  private final Names promptConcepts;
  private final Names concepts;
  private final int[] conceptOfLabel;
  private final int[][] roles;

  /** Takes goals that start with {@link #NONE_NAME}, and labels sorted by concept. */
  public Schema(Names goals, Names types, List<Label> labels, Names prompts, Names promptConcepts) {
    this.goals = goals;
    this.types = types;
    this.labels = labels.toArray(Label[]::new);
    this.prompts = prompts;
    this.promptConcepts = promptConcepts;
    concepts = new Names(labels.stream().map(Label::concept).distinct().toList());
    conceptOfLabel = labels.stream().mapToInt(label -> concepts.indexOf(label.concept())).toArray();
    roles =
        IntStream.range(0, types.size())
            .mapToObj(t -> IntStream.range(0, labels.size()).filter(l -> label(l).type() == t))
            .map(IntStream::toArray)
            .toArray(int[][]::new);
  }

  static Schema read(ModelInput in) {
    Names goals = Names.read(in);
    ModelInput.check(goals.indexOf(NONE_NAME) == NONE, "the goal 'none' is missing");
    Names types = Names.read(in);
    List<Label> labels = in.readList(i -> Label.read(i, types.size()));
    return new Schema(goals, types, labels, Names.read(in), Names.read(in));
  }

  void write(ModelOutput out) {
    goals.write(out);
    types.write(out);
    out.writeList(List.of(labels), Label::write);
    prompts.write(out);
    promptConcepts.write(out);
  }

  public Names goals() {
    return goals;
  }

  public Names types() {
    return types;
  }

  public Names concepts() {
    return concepts;
  }

  /** The goals of prompts. */
  public Names prompts() {
    return prompts;
  }

  /** The names of the concepts that prompts mention. */
  public Names promptConcepts() {
    return promptConcepts;
  }

  public int labels() {
    return labels.length;
  }

  public Label label(int label) {
    return labels[label];
  }

  /** The number, among {@link #concepts}, of a label's concept. */
  public int concept(int label) {
    return conceptOfLabel[label];
  }

  /** The labels that take their value from a type. The caller must not change the array. */
  public int[] roles(int type) {
    return roles[type];
  }
}
