package dev.rehear.training.classifier;

import dev.rehear.core.engine.Kernels;
import dev.rehear.core.pipeline.detectors.Exemplars;
import dev.rehear.core.pipeline.detectors.GoalClassifier;
import dev.rehear.features.measures.FastMath;
import dev.rehear.training.vectors.Vectors;
import dev.rehear.training.vectors.WordTable;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.eclipse.collections.api.multimap.list.MutableListMultimap;
import org.eclipse.collections.impl.factory.Multimaps;

/**
 * Learns a {@link GoalClassifier} by stochastic descent on a softmax, over inputs of length 1. A
 * plain step suits it better than AdaGrad's, which lets one rare word decide a goal.
 */
final class GoalLearner {
  private static final Kernels KERNELS = Kernels.best();
  private static final int DIMENSIONS = WordTable.WIDTH;
  private static final int[] VECTOR_ROWS = IntStream.range(0, DIMENSIONS).toArray();

  /** It falls to 0 by the end. A higher one leaves the last examples' noise in the weights. */
  private static final float FIRST_RATE = 2;

  /**
   * The right goal starts this many nats behind, so that examples which are right already still
   * widen the gap. More suits a few goals, and blurs those that lie close together.
   */
  private static final float MARGIN = 5;

  /** The most that the rate times a goal's steps may come to. More learns the examples by heart. */
  private static final float MOST_TRAVEL = 1400;

  // Few examples get more epochs, since each goal needs its share of steps.
  private static final int LEAST_EPOCHS = 8;
  private static final int MOST_EPOCHS = 40;
  private static final int ENOUGH_UPDATES = 25_000;

  /** A goal whose probability is nearer than this to its target is left alone, as most are. */
  private static final float SETTLED = 0.004f;

  /** The scores of fewer goals say too little of a sentence to find the example that it is like. */
  private static final int LEAST_GOALS_FOR_EXEMPLARS = 30;

  /** An example as rows of {@link #weights}, each with its value. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Point(int[] rows, float[] values, int goal, float weight) {}

  private final InputSpace space;
  private final List<GoalExample> examples;
  private final int goals;
  private final int width;

  /** The row of each part that an example has, or 0: the vector's dimensions come first. */
  private final int[] rowOfPart;

  private final float[] squares;
  private final float[] weights;
  private final float[] sums;

  GoalLearner(InputSpace space, List<GoalExample> examples, int goals) {
    this.space = space;
    this.examples = examples;
    this.goals = goals;
    width = Kernels.paddedWidth(goals);
    rowOfPart = new int[space.index().size()];
    int rows = DIMENSIONS;
    for (GoalExample example : examples) {
      for (int input : example.inputs()) {
        for (int part : space.parts(input)) {
          rowOfPart[part] = rowOfPart[part] == 0 ? rows++ : rowOfPart[part];
        }
      }
    }
    squares = new float[rowOfPart.length];
    weights = new float[rows * width];
    sums = new float[width];
  }

  /**
   * Learns, and gives weights, times a factor, to all inputs but those that nobody will ask for.
   */
  GoalClassifier learn(long seed, IntPredicate unwanted, float factor) {
    int[] wanted = IntStream.range(0, squares.length).filter(unwanted.negate()).toArray();
    for (int input : wanted) {
      Point point = point(input);
      squares[input] = Vectors.dot(point.values, point.values) * (rowOfPart[input] == 0 ? -1 : 1);
    }
    descend(examples.stream().map(this::point).toList(), new Random(seed));
    return multiplyOut(wanted, factor);
  }

  private void descend(List<Point> points, Random random) {
    int[] order = IntStream.range(0, points.size()).toArray();
    int epochs = Math.max(LEAST_EPOCHS, Math.min(MOST_EPOCHS, ENOUGH_UPDATES / (order.length + 1)));
    float first = Math.min(FIRST_RATE, MOST_TRAVEL * goals / epochs / (order.length + 1));
    for (int epoch = 0; epoch < epochs; epoch++) {
      float rate = first * (epochs - epoch - 0.5f) / epochs;
      for (int next : IntArrays.shuffle(order, random)) {
        step(points.get(next), rate);
      }
    }
  }

  private void step(Point point, float rate) {
    score(point);
    sums[point.goal] -= MARGIN;
    FastMath.softmax(sums, 0, goals);
    sums[point.goal] -= 1;
    for (int goal = 0; goal < goals; goal++) {
      if (Math.abs(sums[goal]) > SETTLED) {
        float change = rate * point.weight * sums[goal];
        for (int i = 0; i < point.rows.length; i++) {
          weights[point.rows[i] * width + goal] -= change * point.values[i];
        }
      }
    }
  }

  private void score(Point point) {
    KERNELS.sumRows(weights, width, point.rows, point.values, point.rows.length, sums);
  }

  /** The n-grams set the scale, and the few pieces that would outweigh them all are clipped. */
  private GoalClassifier multiplyOut(int[] inputs, float factor) {
    float largest = 1;
    for (int input = 0; input < space.index().firstPiece(); input++) {
      scoreCentred(point(input));
      for (int goal = 0; goal < goals; goal++) {
        largest = Math.max(largest, Math.abs(sums[goal]));
      }
    }
    float step = largest / Byte.MAX_VALUE;
    byte[] levels = new byte[Math.multiplyExact(squares.length, goals)];
    for (int input : inputs) {
      scoreCentred(point(input));
      for (int goal = 0; goal < goals; goal++) {
        int level = Math.round(sums[goal] / step);
        levels[input * goals + goal] =
            (byte) Math.max(-Byte.MAX_VALUE, Math.min(Byte.MAX_VALUE, level));
      }
    }
    return GoalClassifier.of(space.index(), levels, factor * step, squares, exemplars());
  }

  private List<Exemplars> exemplars() {
    if (goals < LEAST_GOALS_FOR_EXEMPLARS) {
      return List.of();
    }
    MutableListMultimap<Integer, float[]> scores = Multimaps.mutable.list.empty();
    for (GoalExample example : examples) {
      scoreCentred(point(example));
      scores.put(example.goal(), Arrays.copyOf(sums, goals));
    }
    return IntStream.range(0, goals)
        .mapToObj(goal -> ExemplarChooser.choose(scores.get(goal), goals))
        .toList();
  }

  /** What the weights make of a point, less the mean over the goals. */
  private void scoreCentred(Point point) {
    score(point);
    float mean = 0;
    for (int goal = 0; goal < goals; goal++) {
      mean += sums[goal] / goals;
    }
    for (int goal = 0; goal < goals; goal++) {
      sums[goal] -= mean;
    }
  }

  private Point point(int input) {
    return point(new int[] {input}, new float[] {1}, 0, 0);
  }

  private Point point(GoalExample example) {
    int[] inputs = example.inputs().toIntArray();
    float[] values = example.values().toFloatArray();
    float total = 0;
    for (int i = 0; i < inputs.length; i++) {
      total += values[i] * values[i] * Math.abs(squares[inputs[i]]);
    }
    values = Vectors.add(new float[values.length], (float) (1 / Math.sqrt(total)), values);
    return point(inputs, values, example.goal(), example.weight());
  }

  private Point point(int[] inputs, float[] values, int goal, float weight) {
    float[] vector = new float[DIMENSIONS];
    boolean hasVector = false;
    IntArrayList rows = new IntArrayList();
    FloatArrayList cells = new FloatArrayList();
    for (int i = 0; i < inputs.length; i++) {
      hasVector |= space.addVector(inputs[i], values[i], vector);
      for (int part : space.parts(inputs[i])) {
        if (rowOfPart[part] != 0) {
          rows.add(rowOfPart[part]);
          cells.add(values[i] * space.scale(part));
        }
      }
    }
    if (hasVector) {
      rows.addElements(0, VECTOR_ROWS);
      cells.addElements(0, vector);
    }
    return new Point(rows.toIntArray(), cells.toFloatArray(), goal, weight);
  }
}
