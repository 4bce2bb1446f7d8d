package dev.rehear.core.pipeline.detectors;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.Value;
import java.util.List;

/**
 * A model of the recognizer's confusions: given that a value of some type was said, which one? It
 * is a softmax over the type's values. Each has a bias, gains by how well it was heard, and has
 * links from the n-grams and other values that the recognizer wrote for it in training.
 */
public final class ValueConfusions {
  /** The number of {@link #cues} of how well a value was heard. */
  public static final int CUES = 4;

  private final Value[] values;
  private final KeyIndex keys;
  private final float[] biases;
  private final float[] cueWeights;
  private final LinkTable links;

  /**
   * Takes the arrays over. A value that is not among these has the bias 0.
   *
   * @param links to the values: from each value, and then from each of the detectors' features
   */
  public ValueConfusions(List<Value> values, float[] biases, float[] cueWeights, LinkTable links) {
    this.values = values.toArray(Value[]::new);
    this.biases = biases;
    this.cueWeights = cueWeights;
    this.links = links;
    keys = new KeyIndex(values.stream().mapToLong(v -> Value.keyOf(v.type(), v.key())).toArray());
  }

  public static ValueConfusions read(ModelInput in, int types, int features) {
    List<Value> values = in.readList(i -> new Value(i.readInt(0, types - 1), i.readString()));
    long distinct = values.stream().map(v -> Value.keyOf(v.type(), v.key())).distinct().count();
    ModelInput.check(distinct == values.size(), "a value is repeated");
    float[] biases = in.readFloats(values.size());
    float[] cueWeights = in.readFloats(CUES);
    LinkTable links = LinkTable.read(in, values.size() + features, values.size());
    return new ValueConfusions(values, biases, cueWeights, links);
  }

  public void write(ModelOutput out) {
    out.writeList(
        List.of(values),
        (value, o) -> {
          o.writeInt(value.type());
          o.writeString(value.text());
        });
    out.writeFloats(biases);
    out.writeFloats(cueWeights);
    links.write(out);
  }

  /** Fills the cues of how well a value was heard. The first is the root of its mass. */
  public static void cues(HeardValue value, float[] cues) {
    cues[0] = (float) Math.sqrt(value.mass());
    cues[1] = (float) Math.sqrt(cues[0]);
    cues[2] = (float) Math.sqrt(value.networkWeight());
    cues[3] = value.mass() > 0 ? 1 : 0;
  }

  /** The number of values that have a bias and links. */
  public int size() {
    return values.length;
  }

  public Value value(int index) {
    return values[index];
  }

  /** The index of a heard value, or -1. */
  public int indexOf(HeardValue value) {
    return keys.indexOf(Value.keyOf(value.type(), value.key()));
  }

  public float bias(int index) {
    return biases[index];
  }

  public float cueWeight(int cue) {
    return cueWeights[cue];
  }

  public LinkTable links() {
    return links;
  }
}
