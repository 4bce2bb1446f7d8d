package dev.rehear.training.partial;

import dev.rehear.core.pipeline.live.PartialCues;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.TrainingCorpus;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the shapes of frame, each a goal with some labels, to which callers add nothing. What holds
 * for one of them holds for all, so a few examples of "yes" profit from those of "agent".
 */
final class FullShapes {
  /** A shape of fewer callers would tell the learner that its own turn is right. */
  private static final int LEAST_CALLERS = 3;

  /** So many of a shape's callers may have had more to say. More takes in shapes that do grow. */
  private static final double FEW = 0.05;

  private record Shape(int goal, List<Integer> labels) {
    static Shape of(Example example) {
      return new Shape(
          example.goal(), example.targets().stream().map(Example.Target::label).sorted().toList());
    }

    boolean growsInto(Shape other) {
      return other.labels.size() > labels.size() && other.labels.containsAll(labels);
    }

    long key() {
      return PartialCues.keyOfGoal(goal) + labels.stream().mapToLong(PartialCues::keyOfLabel).sum();
    }
  }

  private record Use(Shape shape, int caller) {}

  private FullShapes() {}

  static KeyIndex of(TrainingCorpus corpus) {
    Map<Integer, Map<Shape, Long>> callersByGoal =
        IntStream.range(0, TrainingCorpus.FOLDS)
            .mapToObj(corpus::fold)
            .flatMap(List::stream)
            .map(example -> new Use(Shape.of(example), example.sample().group()))
            .distinct()
            .map(Use::shape)
            .collect(
                Collectors.groupingBy(
                    Shape::goal, Collectors.groupingBy(shape -> shape, Collectors.counting())));
    return new KeyIndex(
        callersByGoal.values().stream()
            .flatMap(
                ofGoal ->
                    ofGoal.entrySet().stream()
                        .filter(used -> isFull(used.getKey(), used.getValue(), ofGoal)))
            .mapToLong(used -> used.getKey().key())
            .sorted()
            .distinct()
            .toArray());
  }

  private static boolean isFull(Shape shape, long callers, Map<Shape, Long> ofGoal) {
    return callers >= LEAST_CALLERS
        && ofGoal.entrySet().stream()
                .filter(other -> shape.growsInto(other.getKey()))
                .mapToLong(Map.Entry::getValue)
                .sum()
            <= FEW * callers;
  }
}
