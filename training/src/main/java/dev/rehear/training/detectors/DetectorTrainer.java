package dev.rehear.training.detectors;

import dev.rehear.core.engine.Kernels;
import dev.rehear.core.pipeline.detectors.Detectors;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.ngrams.NgramIndex;
import dev.rehear.training.corpus.Example;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Trains all detectors at once by AdaGrad with input dropout: logistic for the labels, and a
 * softmax for the goals.
 */
final class DetectorTrainer {
  private static final Kernels KERNELS = Kernels.best();
  private static final int EPOCHS = 7;
  private static final int MOST_EPOCHS = 60;
  private static final int LEAST_UPDATES = 20_000;
  private static final float RATE = 0.15f;

  /**
   * With more labels than this, each one's few examples would drown in the turns that lack it. So
   * those turns count for less, and the steps are up to so many times as long.
   */
  private static final float FEW_LABELS = 32;

  private static final float MOST_HASTE = 4;

  private static final float DROPOUT = 0.25f;

  private static final float CAUTION = 0.1f;

  /** An output whose error is smaller than this is left alone, which is most of them. */
  private static final float SETTLED = 0.01f;

  private final Schema schema;
  private final NgramIndex features;
  private final long seed;
  private final SplittableRandom random;
  private final int width;
  private final int firstGoal;
  private final int outputs;
  private final float crowding;
  private final float[] weights;
  private final float[] squares;
  private final float[] errors;
  private int[] ids = new int[0];
  private float[] scales = new float[0];

  DetectorTrainer(Schema schema, NgramIndex features, long seed) {
    this.schema = schema;
    this.features = features;
    this.seed = seed;
    random = new SplittableRandom(seed);
    firstGoal = Detectors.firstGoalOutput(schema);
    outputs = Detectors.outputs(schema);
    crowding = Math.max(1, schema.labels() / FEW_LABELS);
    width = Kernels.paddedWidth(outputs);
    weights = new float[features.size() * width];
    squares = new float[weights.length];
    errors = new float[width];
  }

  Detectors train(List<Observation> observations) {
    start(new KeyFeatures(observations, features.size(), schema.labels()));
    int[] order = IntStream.range(0, observations.size()).toArray();
    Random shuffler = new Random(seed);
    int epochs = Math.max(EPOCHS, Math.min(MOST_EPOCHS, LEAST_UPDATES / (order.length + 1)));
    float rate = RATE * Math.min(MOST_HASTE, crowding);
    for (int epoch = 0; epoch < epochs; epoch++) {
      for (int next : IntArrays.shuffle(order, shuffler)) {
        learn(observations.get(next), rate * Math.min(1, 1.5f * (epochs - epoch) / epochs));
      }
    }
    return Detectors.of(schema, features, weights);
  }

  /** With few labels, each has enough turns without it to keep the common words in check. */
  private void start(KeyFeatures counts) {
    for (int feature = 0; feature < features.size(); feature++) {
      for (int label = 0; label < schema.labels() && !isUnknown(feature); label++) {
        weights[feature * width + label] = counts.weight(feature, label);
        squares[feature * width + label] = counts.inertia(feature, label) * (1 - 1 / crowding);
      }
    }
  }

  private void learn(Observation observation, float rate) {
    Example example = observation.example();
    int words = dropOut(observation);
    int count = words;
    for (Example.Target target : example.targets()) {
      ids[count] = features.label(target.label());
      scales[count++] = 1;
    }
    KERNELS.sumRows(weights, width, ids, scales, count, errors);
    for (int k = 0; k < firstGoal; k++) {
      errors[k] = FastMath.sigmoid(errors[k]);
    }
    FastMath.softmax(errors, firstGoal, outputs);
    for (Example.Target target : example.targets()) {
      // A label with several values is still one output, with a target of 1.
      errors[target.label()] -= errors[target.label()] > 0 ? 1 : 0;
    }
    for (int label = 0; label < schema.labels(); label++) {
      errors[label] /= errors[label] > 0 ? crowding : 1;
    }
    errors[Detectors.meaninglessOutput(schema)] -= example.goal() == Schema.NONE ? 1 : 0;
    errors[firstGoal + example.goal()] -= 1;
    for (int k = 0; k < outputs; k++) {
      if (Math.abs(errors[k]) > (k < firstGoal ? SETTLED / crowding : SETTLED)) {
        update(k, errors[k] * observation.weight(), k < firstGoal ? words : count, rate);
      }
    }
  }

  /** Drops some features at random, scales the rest up to make good, and returns their number. */
  private int dropOut(Observation observation) {
    int most = observation.ids().length + observation.example().targets().size();
    if (most > ids.length) {
      ids = Arrays.copyOf(ids, 2 * most);
      scales = Arrays.copyOf(scales, 2 * most);
    }
    boolean madeUp = observation.example().sample().isMadeUp();
    int count = 0;
    for (int i = 0; i < observation.ids().length; i++) {
      if (madeUp && isUnknown(observation.ids()[i])) {
        continue;
      }
      ids[count] = observation.ids()[i];
      scales[count] = observation.scales()[i] / (1 - DROPOUT);
      count += (random.nextInt() >>> 8) >= (int) (DROPOUT * (1 << 24)) ? 1 : 0;
    }
    return count;
  }

  /**
   * Every word of a typed example is known, so made-up lists have unknown ones only in errors and
   * idle talk. Learning from those would make any new wording mean nothing.
   */
  private boolean isUnknown(int feature) {
    return feature == Lexicon.UNKNOWN || feature == features.unknownBigram();
  }

  private void update(int output, float error, int count, float rate) {
    for (int i = 0; i < count; i++) {
      int at = ids[i] * width + output;
      float gradient = error * scales[i];
      squares[at] += gradient * gradient;
      weights[at] -= AdaGrad.step(rate, gradient, squares[at], CAUTION);
    }
  }
}
