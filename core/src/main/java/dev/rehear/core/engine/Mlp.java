package dev.rehear.core.engine;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.Arrays;

/**
 * A network with one layer of rectified units and linear outputs. An unknown input takes a stored
 * value, and a known one is held within the range that training saw.
 */
public final class Mlp implements StoredScorer {
  private static final Kernels KERNELS = Kernels.best();

  private final int inputs;
  private final float[] unknown;
  private final float[] low;
  private final float[] high;
  private final Layer hidden;
  private final Layer output;

  /**
   * The weights of one layer.
   *
   * @param weights input by input for the hidden layer, and output by output for the last
   * @param bias one for each unit; the hidden layer has a multiple of {@link Kernels#BLOCK}
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Layer(float[] weights, float[] bias) {}

  /** Takes the arrays over; the first three have one value for each input. */
  public Mlp(float[] unknown, float[] low, float[] high, Layer hidden, Layer output) {
    inputs = unknown.length;
    this.unknown = Arrays.copyOf(unknown, Kernels.padded(inputs));
    this.low = Arrays.copyOf(low, Kernels.padded(inputs));
    this.high = Arrays.copyOf(high, Kernels.padded(inputs));
    this.hidden = hidden;
    this.output = output;
  }

  /** Reads a network of the given shape. */
  public static Mlp read(ModelInput in, int inputs, int outputs) {
    float[] unknown = in.readFloats(inputs);
    float[] low = in.readFloats(inputs);
    float[] high = in.readFloats(inputs);
    float[] bias = in.readFloats();
    ModelInput.check(bias.length % Kernels.BLOCK == 0, "a network has a ragged layer");
    Layer hidden = new Layer(in.readFloats((long) inputs * bias.length), bias);
    Layer output = new Layer(in.readFloats((long) outputs * bias.length), in.readFloats(outputs));
    return new Mlp(unknown, low, high, hidden, output);
  }

  @Override
  public void write(ModelOutput out) {
    out.writeFloats(Arrays.copyOf(unknown, inputs));
    out.writeFloats(Arrays.copyOf(low, inputs));
    out.writeFloats(Arrays.copyOf(high, inputs));
    out.writeFloats(hidden.bias);
    out.writeFloats(hidden.weights);
    out.writeFloats(output.weights);
    out.writeFloats(output.bias);
  }

  /** The first layer, whose arrays are shared and must not be changed. */
  public Layer hidden() {
    return hidden;
  }

  /** The last layer, whose arrays are shared and must not be changed. */
  public Layer output() {
    return output;
  }

  public int outputs() {
    return output.bias.length;
  }

  /** Writes {@link #outputs} logits for each row, row after row. */
  @Override
  public void score(Rows rows, float[] scores) {
    int width = hidden.bias.length;
    int padded = Kernels.paddedRows(rows.size());
    int sums = padded * rows.stride();
    float[] scratch = rows.scratch(sums + padded * width + Kernels.LANES);
    KERNELS.bound(rows.cells(), rows.size(), unknown, low, high, scratch);
    // Stale sums in the padding could be subnormal, which is slow to multiply.
    Arrays.fill(scratch, rows.size() * rows.stride(), sums, 0);
    KERNELS.multiply(
        scratch, rows.stride(), rows.size(), inputs, hidden.weights, hidden.bias, scratch, sums);
    for (int row = 0, at = 0; row < rows.size(); row++) {
      for (int k = 0; k < output.bias.length; k++) {
        scores[at++] =
            output.bias[k]
                + KERNELS.rectifiedDot(
                    scratch, sums + row * width, output.weights, k * width, width);
      }
    }
  }
}
