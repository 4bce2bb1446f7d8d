package dev.rehear.features.values.open;

import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.Arrays;
import java.util.List;

/**
 * What a span can be marked as. A tag stands for one label, or for several that the same words
 * fill: "in an hour" is a date and a time. Immutable; callers must not change the arrays.
 */
public final class Tags {
  private final int[][] labelsOfTag;
  private final int[][] tagsOfGoal;

  /** Takes each tag's labels, and the tags that each goal allows. */
  public Tags(List<int[]> labelsOfTag, List<int[]> tagsOfGoal) {
    this.labelsOfTag = labelsOfTag.toArray(int[][]::new);
    this.tagsOfGoal = tagsOfGoal.toArray(int[][]::new);
  }

  static Tags read(ModelInput in, Schema schema) {
    List<int[]> labels = in.readList(i -> i.readInts(0, schema.labels() - 1));
    List<int[]> tags = in.readList(i -> i.readInts(0, labels.size() - 1));
    ModelInput.check(tags.size() == schema.goals().size(), "a goal has no tags");
    ModelInput.check(
        labels.stream().flatMapToInt(Arrays::stream).allMatch(l -> schema.label(l).isSaid()),
        "a tag has a label whose value is not said");
    return new Tags(labels, tags);
  }

  void write(ModelOutput out) {
    out.writeList(List.of(labelsOfTag), (labels, o) -> o.writeInts(labels));
    out.writeList(List.of(tagsOfGoal), (tags, o) -> o.writeInts(tags));
  }

  public int size() {
    return labelsOfTag.length;
  }

  /** The number under which the weights that all tags share are kept. */
  public int shared() {
    return size();
  }

  public int[] labels(int tag) {
    return labelsOfTag[tag];
  }

  public int[] ofGoal(int goal) {
    return tagsOfGoal[goal];
  }
}
