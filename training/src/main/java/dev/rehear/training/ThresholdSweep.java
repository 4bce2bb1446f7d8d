package dev.rehear.training;

import dev.rehear.Action;
import dev.rehear.Policy;
import dev.rehear.Replay;
import dev.rehear.training.Evaluation.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.impl.bag.mutable.HashBag;

/**
 * What would become of a trial's turns at every setting of the two thresholds, in steps of a
 * thousandth. Thresholds for single goals and concepts stay as they are. Each turn's limits are
 * found by asking its model, so the figures are those that an {@link Evaluation} would give.
 */
public final class ThresholdSweep {
  /** Step {@code n} is the threshold {@code n / STEPS}. */
  public static final int STEPS = 1000;

  /** Stands for the last step of something that holds at none. */
  public static final int NEVER = -1;

  private final Evaluation evaluation;
  private final int[] lastAccepting;
  private final MutableBag<Region> rejections = new HashBag<>();

  private ThresholdSweep(Trial trial, Evaluation evaluation) {
    this.evaluation = evaluation;
    lastAccepting = new int[trial.turns().size()];
    trial.replay(
        (replay, turn, index) -> {
          int likely = (int) (replay.interpret(turn).confidence() * STEPS);
          Probe probe = new Probe(replay, trial.modelOf(index).policy(), likely);
          lastAccepting[index] = probe.lastAccepting();
          addRejections(probe, lastAccepting[index] + 1);
        });
  }

  /** Takes a trial with its {@link Trial#evaluate evaluation}. */
  public static ThresholdSweep of(Trial trial, Evaluation evaluation) {
    return new ThresholdSweep(trial, evaluation);
  }

  /** The highest step of the accept threshold that accepts a turn, or {@link #NEVER}. */
  public int lastAccepting(int turn) {
    return lastAccepting[turn];
  }

  /** For each step of the accept threshold, the turns that it accepts. */
  public List<Acceptance> acceptance() {
    List<Outcome> outcomes = evaluation.outcomes();
    boolean implied = evaluation.labelled() == 0;
    double[] judged =
        outcomes.stream().mapToDouble(each -> implied || each.isLabelled() ? 1 : 0).toArray();
    double[] wrong =
        outcomes.stream()
            .mapToDouble(each -> implied ? 1 - each.result().confidence() : each.isWrong() ? 1 : 0)
            .toArray();
    List<double[]> draws = resampleErrors(judged, wrong);
    double[] allTurns = sumAccepted(turn -> 1);
    double[] allJudged = sumAccepted(turn -> judged[turn]);
    double[] allWrong = sumAccepted(turn -> wrong[turn]);
    return IntStream.rangeClosed(0, STEPS)
        .mapToObj(
            step ->
                new Acceptance(
                    (int) allTurns[step],
                    (int) allJudged[step],
                    allWrong[step],
                    Bootstrap.estimateErrors(
                        100 * allWrong[step] / allJudged[step],
                        allJudged[step],
                        draw -> draws.get(draw)[step])))
        .toList();
  }

  /** The turns that a setting rejects are those of all the rejections that cover it. */
  public List<Rejection> rejections() {
    List<Rejection> all = new ArrayList<>();
    rejections.forEachWithOccurrences(
        (at, turns) -> all.add(new Rejection(at.fromAccept, at.toAccept, at.fromConfirm, turns)));
    all.sort(
        Comparator.comparingInt(Rejection::fromAccept)
            .thenComparingInt(Rejection::toAccept)
            .thenComparingInt(Rejection::fromConfirm));
    return all;
  }

  /**
   * A concept that is no longer accepted may be worth clarifying, which saves its frame from
   * rejection. So the range of accept steps is cut wherever the least rejecting step changes.
   */
  private void addRejections(Probe probe, int fromAccept) {
    for (int from = fromAccept; from <= STEPS; ) {
      int first = from;
      int asking = probe.lastAsking(first);
      IntPredicate alike = accept -> accept <= first || probe.rejects(accept, asking + 1);
      int to = asking == STEPS ? STEPS : last(alike, STEPS);
      rejections.add(new Region(first, to, asking + 1));
      from = to + 1;
    }
  }

  /** For each resample, the percentage of wrong turns among those that each step accepts. */
  private List<double[]> resampleErrors(double[] judged, double[] wrong) {
    Bootstrap bootstrap = new Bootstrap(evaluation.outcomes().stream().map(Outcome::turn).toList());
    return bootstrap.resample(
        drawn -> {
          int[] copiesOfPool = new int[bootstrap.pools()];
          for (int pool : drawn) {
            copiesOfPool[pool]++;
          }
          IntUnaryOperator copies = turn -> copiesOfPool[bootstrap.poolOf(turn)];
          double[] whole = sumAccepted(turn -> copies.applyAsInt(turn) * judged[turn]);
          double[] part = sumAccepted(turn -> copies.applyAsInt(turn) * wrong[turn]);
          return IntStream.rangeClosed(0, STEPS)
              .mapToDouble(step -> 100 * part[step] / whole[step])
              .toArray();
        });
  }

  /** For each step, the sum of something over the turns that it accepts. */
  private double[] sumAccepted(IntToDoubleFunction ofTurn) {
    double[] sums = new double[STEPS + 1];
    for (int turn = 0; turn < lastAccepting.length; turn++) {
      if (lastAccepting[turn] != NEVER) {
        sums[lastAccepting[turn]] += ofTurn.applyAsDouble(turn);
      }
    }
    for (int step = STEPS; step > 0; step--) {
      sums[step - 1] += sums[step];
    }
    return sums;
  }

  /** The last step at which something holds that holds at all lower ones, trying a guess first. */
  private static int last(IntPredicate holds, int guess) {
    if (holds.test(guess) && (guess == STEPS || !holds.test(guess + 1))) {
      return guess;
    }
    int yes = NEVER;
    for (int no = STEPS + 1; no - yes > 1; ) {
      int middle = (yes + no) / 2;
      if (holds.test(middle)) {
        yes = middle;
      } else {
        no = middle;
      }
    }
    return yes;
  }

  /** Asks what other thresholds would do with the turn that was just interpreted. */
  private record Probe(Replay replay, Policy own, int likelyStep) {
    int lastAccepting() {
      return last(accept -> action(accept, 0) == Action.ACCEPT, likelyStep);
    }

    /** The highest step of the confirm threshold that does not reject it. */
    int lastAsking(int accept) {
      return last(confirm -> !rejects(accept, confirm), likelyStep);
    }

    boolean rejects(int accept, int confirm) {
      return action(accept, confirm) == Action.REJECT;
    }

    private Action action(double accept, double confirm) {
      return replay.actionUnder(
          new Policy(
              accept / STEPS, confirm / STEPS, own.acceptForGoals(), own.acceptForConcepts()));
    }
  }

  private record Region(int fromAccept, int toAccept, int fromConfirm) {}

  /**
   * The turns that one accept threshold accepts.
   *
   * @param turns how many they are
   * @param judged how many of them have a reference; all of them, if the trial has no references
   * @param wrong how many of those are wrong, or without references what the confidences imply
   * @param errors that as a percentage, with its interval
   */
  public record Acceptance(int turns, int judged, double wrong, Estimate errors) {}

  /**
   * Some turns, and the steps of the two thresholds at which they are rejected.
   *
   * @param fromAccept the first step of the accept threshold
   * @param toAccept its last step
   * @param fromConfirm the first step of the confirm threshold; all higher ones reject too
   * @param turns how many they are
   */
  public record Rejection(int fromAccept, int toAccept, int fromConfirm, int turns) {}
}
