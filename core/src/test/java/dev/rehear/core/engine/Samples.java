package dev.rehear.core.engine;

import dev.rehear.features.store.MalformedModelException;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Random inputs for the scorers' tests, rich in ties and awkward values. */
final class Samples {
  private static final float[] EDGES = {0f, -0f, 1f, -1f, Float.MIN_VALUE, -Float.MAX_VALUE};
  private static final float[] NOT_FINITE = {
    Float.NaN, Float.intBitsToFloat(0xFFC00000), Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY
  };

  private Samples() {}

  static float finite(Random random) {
    return random.nextInt(3) == 0
        ? EDGES[random.nextInt(EDGES.length)]
        : (float) random.nextGaussian();
  }

  static float[] gaussians(Random random, int length) {
    float[] values = new float[length];
    for (int i = 0; i < length; i++) {
      values[i] = (float) random.nextGaussian();
    }
    return values;
  }

  /** Up to 40 rows, with scratch space that an earlier scorer left dirty. */
  static Rows rows(Random random, int columns) {
    Rows rows = new Rows(IntStream.range(0, columns).mapToObj(c -> "c" + c).toList());
    rows.resize(random.nextInt(41));
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < columns; column++) {
        boolean odd = random.nextInt(5) == 0;
        rows.set(row, column, odd ? NOT_FINITE[random.nextInt(NOT_FINITE.length)] : finite(random));
      }
    }
    Arrays.fill(rows.scratch(8192), Float.NaN);
    return rows;
  }

  static float[] scores(Scorer scorer, Rows rows) {
    float[] scores = new float[rows.size()];
    scorer.score(rows, scores);
    return scores;
  }

  static byte[] bytes(Consumer<ModelOutput> writer) {
    ModelOutput out = new ModelOutput();
    writer.accept(out);
    return out.toByteArray();
  }

  /** Damages a byte at a time. Each result must be refused, or score the rows without a fault. */
  static int refusals(byte[] stored, Function<ModelInput, Scorer> reader, Rows rows) {
    int refusals = 0;
    for (int at = 0; at < stored.length; at++) {
      for (int flip : new int[] {1, 2, 0x80}) {
        byte[] damaged = stored.clone();
        damaged[at] ^= (byte) flip;
        try {
          scores(reader.apply(new ModelInput(damaged)), rows);
        } catch (MalformedModelException e) {
          refusals++;
        }
      }
    }
    return refusals;
  }
}
