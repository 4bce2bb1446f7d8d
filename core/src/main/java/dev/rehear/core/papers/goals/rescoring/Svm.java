package dev.rehear.core.papers.goals.rescoring;

import dev.rehear.core.engine.Rows;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * A support vector machine, with Platt's sigmoid to make its margin a probability. A linear one,
 * for classes or for ranks, has its weights as its only vector.
 *
 * @param vectors one after another, each as long as a row
 * @param coefficients one for each vector
 * @param slope the sigmoid's, by the margin
 * @param shift the sigmoid's logit at a margin of 0
 */
@SuppressWarnings("ArrayRecordComponent")
public record Svm(
    Kernel kernel,
    float gamma,
    float[] vectors,
    float[] coefficients,
    float bias,
    float slope,
    float shift)
    implements Rescorer {
  static final String NAME = "svm";

  /** How a row x and a vector v are compared. */
  public enum Kernel {
    /** x · v. */
    LINEAR,
    /** (γ x · v + 1)³. */
    CUBIC,
    /** exp(-γ |x - v|²). */
    RBF
  }

  static Svm read(ModelInput in, int columns) {
    Kernel kernel = Kernel.values()[in.readInt(0, Kernel.values().length - 1)];
    float gamma = in.readFloat();
    float[] coefficients = in.readFloats();
    float[] vectors = in.readFloats((long) coefficients.length * columns);
    return new Svm(
        kernel, gamma, vectors, coefficients, in.readFloat(), in.readFloat(), in.readFloat());
  }

  @Override
  @SuppressWarnings("EnumOrdinal")
  public void write(ModelOutput out) {
    out.writeString(NAME);
    out.writeInt(kernel.ordinal());
    out.writeFloat(gamma);
    out.writeFloats(coefficients);
    out.writeFloats(vectors);
    out.writeFloat(bias);
    out.writeFloat(slope);
    out.writeFloat(shift);
  }

  /** The same machine with another sigmoid. */
  public Svm withSigmoid(float newSlope, float newShift) {
    return new Svm(kernel, gamma, vectors, coefficients, bias, newSlope, newShift);
  }

  @Override
  public void score(Rows rows, float[] scores) {
    for (int row = 0; row < rows.size(); row++) {
      scores[row] = FastMath.sigmoid(slope * margin(rows, row) + shift);
    }
  }

  /** The decision value, positive for a goal that it takes to be right. */
  public float margin(Rows rows, int row) {
    int columns = rows.columns();
    float[] inputs = rows.scratch(columns);
    for (int c = 0; c < columns; c++) {
      inputs[c] = Rescorer.input(rows, row, c);
    }
    // Large coefficients of both signs cancel, which would leave little of a float.
    double sum = bias;
    for (int v = 0; v < coefficients.length; v++) {
      sum += coefficients[v] * compare(inputs, v * columns, columns);
    }
    return (float) sum;
  }

  private double compare(float[] inputs, int vector, int columns) {
    double sum = 0;
    for (int c = 0; c < columns; c++) {
      double x = inputs[c];
      double v = vectors[vector + c];
      sum += kernel == Kernel.RBF ? (x - v) * (x - v) : x * v;
    }
    if (kernel == Kernel.CUBIC) {
      double base = gamma * sum + 1;
      return base * base * base;
    }
    return kernel == Kernel.RBF ? FastMath.exp((float) (-gamma * sum)) : sum;
  }
}
